// The parts of a view that grow with a campaign. Sitting down leaves them out, and each is fetched when it is opened.
import { compartmentsOf } from '../kernel/audience.ts';
import type { SeatId, View } from '../kernel/types.ts';
import { papersOf, type Papers } from './papers.ts';
import type { Campaign } from './state.ts';

/** `ruleEntries` is the part of the journal that a rule system wrote, and so may show on the table. */
export const SECTION_NAMES = ['journal', 'ruleEntries', 'notes', 'prep'] as const;
export type SectionName = (typeof SECTION_NAMES)[number];

/** Fields to lay over a view's own. */
export interface Section {
  campaign?: Partial<Campaign>;
  papers?: Record<string, Partial<Papers>>;
}

export function sectionOf(view: View, seat: SeatId, name: SectionName): Section {
  const { journal, handouts, sessions, narrator } = view.campaign;
  const own = papersOf(view, seat);
  switch (name) {
    case 'journal':
      return {
        campaign: { journal, handouts, sessions },
        papers: { [seat]: { handouts: own.handouts } },
      };
    case 'ruleEntries':
      return { campaign: { journal: journal.filter(({ label }) => label) } };
    case 'notes':
      return { papers: { [seat]: { notes: own.notes } } };
    case 'prep': {
      const { scenes, reserves } = papersOf(view, 'narrator');
      return seat === narrator ? { papers: { narrator: { scenes, reserves } } } : {};
    }
  }
}

export function withSection<V extends View>(view: V, seat: SeatId, section: Section): V {
  const papers = { ...view.papers };
  for (const compartment of compartmentsOf(view.campaign, seat)) {
    const fields = section.papers?.[compartment];
    if (fields) papers[compartment] = { ...papersOf(view, compartment), ...fields };
  }
  return { ...view, campaign: { ...view.campaign, ...section.campaign }, papers };
}

/** Events apply to what is left all the same: a list then holds only what was written since. */
export const withoutSections = (view: View): View => ({
  ...view,
  campaign: {
    ...view.campaign,
    journal: [],
    handouts: [],
    sessions: [],
    scenePictures: [],
    removed: [],
  },
  papers: {},
});
