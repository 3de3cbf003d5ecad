// Where play stands: what the rules, the prompts and the screens all read from it.
import type { CharacterId } from '../../kernel/types.ts';
import { chanceOfRuin, twin, type Character, type Twin } from './character.ts';
import { HARM } from './outcomes.ts';
import type { Attempt, Combat, Entry, Play, Who } from './state.ts';
import { FATE_WORDS } from './wording.ts';

export const whoIs = ({ id, name, role }: Who): Who => ({ id, name, role });

export const attemptIn = (play: Play, id: string): Attempt | Entry | undefined =>
  [...play.results, ...(play.combat?.list ?? [])].find((attempt) => attempt.id === id);

export const isInCombat = ({ combat }: Play, id: CharacterId) =>
  Boolean(combat && (combat.fighters.includes(id) || combat.latecomers.includes(id)));

/** Those of some characters who are still at the table and on their feet. */
export const standing = ({ characters }: Play, ids = Object.keys(characters)): Character[] =>
  ids.map((id) => characters[id]).filter((one): one is Character => one?.fate === null);

/** T10: someone with an attempt table does not choose. */
export const declarers = (play: Play, combat: Combat) =>
  standing(play, combat.fighters).filter(({ shown }) => !shown);

export const undeclared = (play: Play, combat: Combat) =>
  declarers(play, combat).filter(({ id }) => !(id in combat.declared));

/** The entry that the narrator reads next. */
export const currentEntry = ({ list }: Combat) =>
  list.find((entry) => !entry.reading && !entry.void);

/** G3 reaches the entries still to be read, and the latest that the narrator has read. */
export function isCorrectable({ list }: Combat, entry: Entry): boolean {
  const latest = list.findLastIndex(({ reading }) => reading && reading.kind !== 'lapsed');
  return !entry.void && entry.reading?.kind !== 'lapsed' && list.indexOf(entry) >= latest;
}

/** Why someone can neither act nor be acted on in this round, if so. */
export function absence(play: Play, { id, name }: Who): string | null {
  const fate = play.characters[id]?.fate;
  if (fate) return `${name} is ${FATE_WORDS[fate].state}`;
  return play.combat?.fighters.includes(id) ? null : `${name} has left the fight`;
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
