// Reading the games that were recorded on 0.2.0. They hold its commands, and after each a digest of where play stood.
// A game stops before its first move that meets a rule which the changelog lists as changed.
import { createHash } from 'node:crypto';
import { castOf } from '../cast/state.ts';
import type { DiceDrawn } from '../kernel/events.ts';
import { known } from '../kernel/refusal.ts';
import type { AnyCommand, Game } from './game.ts';

const RENAMED: Record<string, string> = {
  addCharacters: 'addNpcs',
  editSheets: 'editCharacters',
  enterContest: 'joinFight',
  endContest: 'endFight',
  startCombat: 'startFight',
  endCombat: 'endFight',
  voidChain: 'voidResult',
  voidAttempt: 'voidResult',
  voidHarm: 'voidResult',
  voidRoll: 'voidResult',
  rereadAttempt: 'rereadResult',
  rereadRoll: 'rereadResult',
};

const RETIRED_PRESETS: Record<string, string> = { spell: 'wisdom', hex: 'charm' };

/** One of 0.2.0's commands under today's names. */
export function todaysCommand({ type, ...fields }: AnyCommand): AnyCommand {
  const { character, ...edits } = fields;
  if (['editCharacter', 'editSheet', 'describeCharacter'].includes(type))
    return { type: 'editCharacters', characters: [character], edits: fields.edits ?? edits };
  if (type === 'setFighting')
    return { type: fields.on || fields.fighting ? 'joinFight' : 'leaveFight', character };
  // These two did nothing, as an improvised action does.
  const improvised = RETIRED_PRESETS[Object(fields.move).preset];
  if (improvised) return { type, ...fields, move: { kind: 'own', attribute: improvised } };
  // A negotiation had no pressure unless it was asked for.
  if (fields.kind === 'negotiation') return { type, pressure: 0, ...fields };
  if (type === 'dismiss') return { type, task: fields.matter };
  if (type === 'confirmConsequences') return { type, tasks: fields.matters };
  const renamed = RENAMED[type] ?? type;
  if (!/^(void|reread)/.test(renamed)) return { type: renamed, ...fields };
  const { chain, attempt, harm, ...ruling } = fields;
  return { type: renamed, result: chain ?? attempt ?? harm, ...ruling };
}

export interface Position {
  sheets: object[];
  /** Those of Contests also have their energy and flags. */
  fighters: unknown;
  round: number | undefined;
  /** Each as its seat, kind and who it waits for. */
  prompts: string[][];
  journal: string[];
  faces: number[];
  undoable: number[];
}

const sorted = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const digestOf = (position: Position) =>
  createHash('sha256').update(JSON.stringify(position, sorted)).digest('base64url').slice(0, 6);

/** A mixed result's choice now waits, where the next roll used to end it. A move names those by id, and the rest by their place here. */
export const comparedPrompts = (prompts: Game['prompts']) =>
  prompts.filter(({ kind }) => kind !== 'mixed');

/** Everyone now has a face, a free Detail lasts longer, and the rows shown of an attempt table are in another order. */
function comparable(character: object): object {
  const { freeDetail, shown, face, ...sheet } = character as Record<string, object | undefined>;
  // Two ready-made characters of Contests now know spells, which nobody casts in these games.
  if ('baseEnergy' in sheet) delete sheet.spells;
  const rows = Object.values(shown ?? {}).flatMap((list: object[]) => list);
  return { ...sheet, shown: rows.map((row) => JSON.stringify(row, sorted)).sort() };
}

const withoutSpells = (fighters: Record<string, object>) =>
  Object.fromEntries(
    Object.entries(fighters).map(([id, fighter]) => {
      const { warded, bound, ...rest } = fighter as Record<string, unknown>;
      return [id, rest];
    }),
  );

export function positionOf({ system, state, play, prompts, log }: Game): Position {
  const fighters = play.fight?.fighters ?? {};
  return {
    sheets: castOf(play).map(comparable),
    fighters: system.id === 'contests' ? withoutSpells(fighters) : Object.keys(fighters),
    round: play.fight?.round,
    prompts: comparedPrompts(prompts).map(({ seat, kind, who }) => [seat, kind, who]),
    journal: state.campaign.journal.map(({ title }) => title),
    faces: known(log.at(-1)).events.flatMap(([, event]) =>
      event.type === 'diceDrawn' ? (event as DiceDrawn).faces : [],
    ),
    undoable: state.undoable,
  };
}
