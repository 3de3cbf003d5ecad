// Where play stands: what the rules, the prompts and the screens all read from it.
import { characterIn, type Who } from '#cast';
import { hasEntered } from '#fight';
import { known, type CharacterId, type Throw, type WaitingRoll } from '#kernel';
import type { ThrowIn } from '#ledger';
import { KINDS, twin, type Character, type Twin } from '../character/character.ts';
import {
  asThrown,
  chanceOf,
  HARM,
  prospectOf,
  type Prospect,
  type Terms,
} from '../checks/outcomes.ts';
import type { Absent, Entry, TwinDiceResult } from '../events.ts';
import type { Combat, Play, TwinDice, TwinDiceView } from '../state.ts';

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

/** What a character is about to roll: in a waiting roll, or else in this round. An attempt table's pair is a secret. */
export function prospectAwaited(
  { play, rolls }: TwinDiceView,
  character: CharacterId,
  roll: Pick<WaitingRoll<TwinDice>, 'purpose' | 'throws'> | undefined = rolls.find(
    ({ purpose }) => purpose.kind === 'round',
  ),
): Prospect | undefined {
  const { purpose, throws = [] } = roll ?? {};
  const terms =
    purpose?.kind === 'attempt' ? purpose.terms : play.fight?.declared[character]?.terms;
  if (purpose?.kind === 'harm' || !terms || !('action' in terms)) return undefined;
  const thrown = throws.find((aThrow) => aThrow.character === character);
  return prospectOf(asThrown(characterIn(play, character), terms, thrown?.dice), terms as Terms);
}

export function chanceOfThrow(view: TwinDiceView, roll: WaitingRoll<TwinDice>, aThrow: Throw) {
  const prospect = prospectAwaited(view, aThrow.character, roll);
  return prospect && chanceOf(prospect);
}

export function throwsIn(result: TwinDiceResult): ThrowIn[] {
  if (result.kind === 'harm') {
    const { who, entered = [] } = result;
    const [dice, faces] = [entered.map(({ sides }) => sides), entered.map(({ face }) => face)];
    return [{ name: who.name, dice, faces, entered: dice.length > 0 }];
  }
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
