// What the campaign keeps for particular people. Unlike a system's secrets, undo leaves it alone.
import type { RolledNotation } from '../dice/evaluate.ts';
import type { ByType } from '../kernel/types.ts';
import { replaced, without } from './lists.ts';
import type { Handout, Scene } from './state.ts';

export interface Note {
  id: string;
  title: string;
  text: string;
}

/** A character as it travels between tables: the system's own fields, and a name. */
export interface Sheet {
  name: string;
}

/** Characters that are not in play, and so in nobody's view, until the narrator reveals them. */
export interface Reserve {
  id: string;
  title: string;
  sheets: Sheet[];
}

export interface Papers {
  notes: Note[];
  handouts: Handout[];
  scenes: Scene[];
  reserves: Reserve[];
}

const emptyPapers: Papers = { notes: [], handouts: [], scenes: [], reserves: [] };

/** Who a private message went to, by name. */
export interface Circle {
  from: string;
  to: string[];
}

export type PaperEvent =
  | { type: 'noteSaved'; note: Note }
  | { type: 'noteEdited'; note: Note['id']; changes: Partial<Omit<Note, 'id'>> }
  | { type: 'noteRemoved'; note: Note['id'] }
  | { type: 'scenePrepared'; scene: Scene }
  | { type: 'preparedSceneRemoved'; scene: Scene['id'] }
  | { type: 'reserveHeld'; reserve: Reserve }
  | { type: 'reserveRemoved'; reserve: Reserve['id'] }
  | { type: 'handoutSlipped'; handout: Handout & Required<Pick<Handout, 'to'>>; untold?: true }
  | { type: 'slippedHandoutWithdrawn'; handout: Handout['id'] }
  | ({ type: 'whispered'; text: string } & Circle)
  | ({
      type: 'rolledInSecret';
      roll: RolledNotation;
      number: number;
      dice: number[];
      faces: number[];
      key?: string;
    } & Circle);

export const evolvePapers: ByType<PaperEvent, [papers: Papers], Partial<Papers>> = {
  noteSaved: ({ notes }, { note }) => ({ notes: replaced(notes, note) }),
  noteEdited: ({ notes }, { note, changes }) => ({
    notes: notes.map((old) => (old.id === note ? { ...old, ...changes } : old)),
  }),
  noteRemoved: ({ notes }, { note }) => ({ notes: without(notes, note) }),
  scenePrepared: ({ scenes }, { scene }) => ({ scenes: replaced(scenes, scene) }),
  preparedSceneRemoved: ({ scenes }, { scene }) => ({ scenes: without(scenes, scene) }),
  reserveHeld: ({ reserves }, { reserve }) => ({ reserves: replaced(reserves, reserve) }),
  reserveRemoved: ({ reserves }, { reserve }) => ({ reserves: without(reserves, reserve) }),
  handoutSlipped: ({ handouts }, { handout }) => ({ handouts: replaced(handouts, handout) }),
  slippedHandoutWithdrawn: ({ handouts }, { handout }) => ({
    handouts: without(handouts, handout),
  }),
  whispered: () => ({}),
  rolledInSecret: () => ({}),
};

export const papersOf = (
  { papers }: { papers: Record<string, Papers> },
  compartment: string,
): Papers => papers[compartment] ?? emptyPapers;
