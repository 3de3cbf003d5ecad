// The parts of a view that grow with a campaign. Sitting down leaves them out, and each is fetched when it is opened.
import { compartmentsOf, withRestoredView } from '#kernel';
import type {
  Campaign,
  Commit,
  Documents,
  SeatId,
  SharedPlay,
  State,
  SystemView,
  View,
} from '#kernel';
import { documentsOf, noDocuments } from '../campaign/documents.ts';
import { recentResults } from '../ledger/state.ts';

/**
 * `ruleEntries` is the part of the journal that a rule system wrote, and so may show on the table.
 * `people` is whom and what the party has met, and `names` only as much of that as a link needs.
 * `history` is every result of the scene, and the characters who can be restored.
 */
export const SECTION_NAMES = [
  'journal',
  'ruleEntries',
  'notes',
  'prep',
  'history',
  'stars',
  'people',
  'names',
  'orders',
] as const;
export type SectionName = (typeof SECTION_NAMES)[number];

/** Fields to lay over a view's own. */
export interface Section {
  campaign?: Partial<Campaign>;
  play?: Pick<SharedPlay, 'ledger' | 'removed'>;
  documents?: Record<string, Partial<Documents>>;
}

export function sectionOf(view: View, seat: SeatId, name: SectionName): Section {
  const { journal, handouts, sessions, narrator, met } = view.campaign;
  const own = documentsOf(view, seat);
  switch (name) {
    case 'journal':
      return {
        campaign: { journal, handouts, sessions },
        documents: { [seat]: { handouts: own.handouts } },
      };
    case 'ruleEntries':
      return { campaign: { journal: journal.filter(({ label }) => label) } };
    case 'people': {
      const { dossiers } = documentsOf(view, 'narrator');
      return {
        campaign: { met },
        ...(seat === narrator && { documents: { narrator: { dossiers } } }),
      };
    }
    case 'names':
      return { campaign: { met: met.map(({ id, kind, name }) => ({ id, kind, name })) } };
    case 'notes':
      return { documents: { [seat]: { notes: own.notes } } };
    case 'orders':
      return { documents: { [seat]: { orders: own.orders, plans: own.plans } } };
    case 'stars':
      return { campaign: { stars: view.campaign.stars ?? [] } };
    case 'history':
      return { play: { ledger: view.play.ledger, removed: view.play.removed } };
    case 'prep': {
      const { scenes, reserves, ownSetting } = documentsOf(view, 'narrator');
      const prep = { scenes, reserves, ...(ownSetting && { ownSetting }) };
      return seat === narrator ? { documents: { narrator: prep } } : {};
    }
  }
}

export function withSection<V extends View>(view: V, seat: SeatId, section: Section): V {
  const documents = { ...view.documents };
  for (const compartment of compartmentsOf(view.campaign, seat)) {
    const fields = section.documents?.[compartment];
    if (fields) documents[compartment] = { ...documentsOf(view, compartment), ...fields };
  }
  const play = section.play ? { ...view.play, ...section.play } : view.play;
  return { ...view, campaign: { ...view.campaign, ...section.campaign }, play, documents };
}

const withoutHistory = (play: SharedPlay): SharedPlay => ({
  ...play,
  ledger: recentResults(play),
  removed: [],
});

/** A stored commit as it is sent live, before each seat's part is picked from it. */
export const liveCommit = <Sent extends Commit>(system: SystemView, before: State, commit: Sent) =>
  withRestoredView(system, before, commit, withoutHistory);

/** Events apply to what is left all the same: a list then holds only what was written since. */
export const withoutSections = (view: View): View => ({
  ...view,
  campaign: {
    ...view.campaign,
    journal: [],
    met: [],
    handouts: [],
    sessions: [],
    ...(view.campaign.stars && { stars: [] }),
    scenePictures: [],
    removed: [],
  },
  play: withoutHistory(view.play),
  documents: Object.fromEntries(
    Object.entries(view.documents)
      .filter(([, { sealed }]) => sealed.length)
      .map(([seat, { sealed }]) => [seat, { ...noDocuments, sealed }]),
  ),
});
