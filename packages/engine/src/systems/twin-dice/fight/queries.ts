// Where play stands: what the rules, the prompts and the screens all read from it.
import type { Who } from '#cast';
import { hasEntered } from '#fight';
import { known, type CharacterId } from '#kernel';
import type { ThrowIn } from '#ledger';
import { chanceOfRuin, KINDS, twin, type Character, type Twin } from '../character/character.ts';
import { HARM } from '../checks/outcomes.ts';
import type { Absent, Entry, TwinDiceResult } from '../events.ts';
import type { Combat, Play } from '../state.ts';

/** Those of some characters who are still at the table and on their feet. */
export const onTheirFeet = ({ characters }: Play, ids = Object.keys(characters)): Character[] =>
  ids.map((id) => characters[id]).filter((one): one is Character => one?.fate === null);

/** Those on their feet who take part in this round. */
export function fightersNow({ characters, fight }: Play): Character[] {
  const able = [];
  for (const id in fight?.fighters) {
    const character = known(characters[id]);
    if (!character.fate && known(fight.fighters[id]).from <= fight.round) able.push(character);
  }
  return able;
}

/** Someone with an attempt table does not choose (T10). */
export const declarers = (play: Play) => fightersNow(play).filter(({ shown }) => !shown);

export const undeclared = (play: Play, combat: Combat) =>
  declarers(play).filter(({ id }) => !(id in combat.declared));

/** The entry that the narrator reads next. */
export const currentEntry = ({ list }: Combat) =>
  list.find((entry) => !entry.reading && !entry.void);

/** Whether the list can go back to an entry: one still to be read, or the latest that the narrator has read. */
export function isReachable({ list }: Combat, id: string): boolean {
  const latest = list.findLastIndex(
    (entry) => entry.reading && entry.reading.kind !== 'lapsed' && !entry.void,
  );
  return list.findIndex((entry) => entry.id === id) >= Math.max(0, latest);
}

/** Someone who can neither act nor be acted on in this round. */
export function absence(play: Play, { id, name }: Who): Absent | null {
  const fate = play.characters[id]?.fate ?? null;
  return fate || !hasEntered(play, id) ? { name, fate } : null;
}

export const isHarmful = ({ intent }: Pick<Entry, 'intent'>) =>
  intent === 'wound' || intent === 'stress';

/** T9: what Next applies. */
export function usualHarm({ intent, outcome }: Entry): Twin<number> {
  const meant = { action: intent === 'wound', approach: intent === 'stress' };
  return twin((kind) => (meant[kind] ? HARM[outcome].usual : 0));
}

/** T6: the successful defences of someone that have been read so far. */
export const defencesOf = ({ list }: Combat, target: CharacterId | undefined) =>
  list.filter(
    (entry) =>
      entry.intent === 'defend' &&
      !entry.void &&
      entry.outcome !== 'failure' &&
      entry.reading?.kind === 'read' &&
      entry.reading.target?.id === target,
  );

/** T9: the chance that this harm removes a player character. */
export function peril(target: Character, amount: Twin<number>): number {
  if (target.role !== 'player') return 0;
  const spared = twin((kind) => 1 - chanceOfRuin(target, kind, amount[kind]));
  return 1 - spared.action * spared.approach;
}

export function throwsIn(result: TwinDiceResult): ThrowIn[] {
  if (result.kind === 'harm') return [];
  const dice = KINDS.flatMap((kind) => result.faces[kind].map(() => result[kind].sides));
  return [
    {
      name: result.who.name,
      dice,
      faces: KINDS.flatMap((kind) => result.faces[kind]),
      entered: result.entered,
    },
  ];
}
