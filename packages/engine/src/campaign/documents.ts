// What the campaign keeps for particular people. Unlike a system's secrets, undo leaves it alone.
import {
  amended,
  LIMITS,
  replaced,
  without,
  type ByType,
  type Documents,
  type SeatId,
} from '#kernel';
import type { DocumentEvent } from './events.ts';
import type { Face } from './faces/face.ts';
import type { PreparedScene } from './prepared.ts';
import type { Handout } from './state.ts';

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

/** A whisper or a private handout that has yet to be opened. */
export interface SealedNote {
  /** The commit that brought it. */
  seq: number;
  seat: SeatId;
  from: string;
  handout?: string;
}

declare module '../kernel/state.ts' {
  interface Documents {
    handouts: Handout[];
    sealed: SealedNote[];
    scenes: PreparedScene[];
    reserves: Reserve[];
  }
}

export const noDocuments: Documents = {
  notes: [],
  handouts: [],
  sealed: [],
  scenes: [],
  reserves: [],
  dossiers: [],
};

/** Who a private message went to, by name. */
export interface Circle {
  from: string;
  to: string[];
}

export const evolveDocuments: ByType<DocumentEvent, [documents: Documents], Partial<Documents>> = {
  noteSaved: ({ notes }, { note }) => ({ notes: replaced(notes, note) }),
  noteEdited: ({ notes }, { note, changes }) => ({ notes: amended(notes, note, changes) }),
  noteRemoved: ({ notes }, { note }) => ({ notes: without(notes, note) }),
  scenePrepared: ({ scenes }, { scene }) => ({ scenes: replaced(scenes, scene) }),
  scenesOrdered({ scenes }, { order }) {
    const places = new Map(order.map((id, place) => [id, place]));
    const placeOf = ({ id }: PreparedScene) => places.get(id) ?? order.length;
    return { scenes: scenes.toSorted((a, b) => placeOf(a) - placeOf(b)) };
  },
  preparedSceneRemoved: ({ scenes }, { scene }) => ({ scenes: without(scenes, scene) }),
  reserveHeld: ({ reserves }, { reserve }) => ({ reserves: replaced(reserves, reserve) }),
  settingKept: (_, { yaml, setting }) => ({ ownSetting: { yaml, setting } }),
  reserveRemoved: ({ reserves }, { reserve }) => ({ reserves: without(reserves, reserve) }),
  dossierWritten: ({ dossiers }, { dossier }) => ({ dossiers: replaced(dossiers, dossier) }),
  dossierRemoved: ({ dossiers }, { id }) => ({ dossiers: without(dossiers, id) }),
  handoutSlipped: ({ handouts }, { handout }) => ({ handouts: replaced(handouts, handout) }),
  slippedHandoutWithdrawn: ({ handouts, sealed }, { handout }) => ({
    handouts: without(handouts, handout),
    sealed: sealed.filter((note) => note.handout !== handout),
  }),
  noteSealed: ({ sealed }, { note }) => ({ sealed: [...sealed, note].slice(-LIMITS.sealedNotes) }),
  notesOpened: ({ sealed }, { notes }) => ({
    sealed: sealed.filter(({ seq }) => !notes.includes(seq)),
  }),
  whispered: () => ({}),
  whisperChanged: () => ({}),
  rolledInSecret: () => ({}),
};

export const documentsOf = (
  { documents }: { documents: Record<string, Documents> },
  compartment: string,
): Documents => documents[compartment] ?? noDocuments;
