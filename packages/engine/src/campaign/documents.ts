// What the campaign keeps for particular people. Unlike a system's secrets, undo leaves it alone.
import { replaced, without, type ByType, type Documents } from '#kernel';
import type { DocumentEvent } from './events.ts';
import type { Face } from './faces/face.ts';
import type { Handout, Scene } from './state.ts';

export type Note = Documents['notes'][number];

/** A character as it travels between tables: the system's own fields, and a name. */
export interface Sheet {
  name: string;
  face?: Face;
}

/** Characters that are not in play, and so in nobody's view, until the narrator reveals them. */
export interface Reserve {
  id: string;
  title: string;
  sheets: Sheet[];
}

declare module '../kernel/state.ts' {
  interface Documents {
    handouts: Handout[];
    scenes: Scene[];
    reserves: Reserve[];
  }
}

export const noDocuments: Documents = { notes: [], handouts: [], scenes: [], reserves: [] };

/** Who a private message went to, by name. */
export interface Circle {
  from: string;
  to: string[];
}

export const evolveDocuments: ByType<DocumentEvent, [documents: Documents], Partial<Documents>> = {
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
  whisperChanged: () => ({}),
  rolledInSecret: () => ({}),
};

export const documentsOf = (
  { documents }: { documents: Record<string, Documents> },
  compartment: string,
): Documents => documents[compartment] ?? noDocuments;
