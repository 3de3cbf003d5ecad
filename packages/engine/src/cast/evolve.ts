import { copyWith, LIMITS, withKey, without, withoutKey } from '#kernel';
import type { ByType, CharacterId, SharedPlay } from '#kernel';
import { noteRepairs } from '../ledger/repairs.ts';
import type { CastEvent } from './events.ts';
import { fieldsOf, setField } from './fields.ts';
import { BELONGINGS, characterIn, type Removed } from './state.ts';

/** For `evolve`. Whatever it sets right, a later correction leaves alone, except in the `followed` fields. */
export function repairSheet(
  play: SharedPlay,
  character: CharacterId,
  changes: object,
  followed: string[] = [],
): void {
  const before = fieldsOf(play, character);
  const edited = Object.entries(changes).filter(([field]) => !followed.includes(field));
  noteRepairs(play, character, before, copyWith<object>(before, Object.fromEntries(edited)));
  changeSheet(play, character, changes);
}

function changeSheet(play: SharedPlay, character: CharacterId, changes: object): void {
  for (const [field, value] of Object.entries(changes)) {
    const sheet = play.characters[character];
    if (sheet && BELONGINGS.includes(field))
      play.characters = withKey(play.characters, character, { ...sheet, [field]: value });
    else setField(play, character, field, value);
  }
}

function withRoomMade(removed: Removed[]): Removed[] {
  if (removed.length <= LIMITS.removedCharacters) return removed;
  const oldestNpc = removed.findIndex(({ character }) => character.role !== 'player');
  return removed.toSpliced(Math.max(0, oldestNpc), 1);
}

export const evolveCast: ByType<CastEvent, [play: SharedPlay], void> = {
  charactersMade(play, { characters }) {
    for (const made of characters) play.characters = withKey(play.characters, made.id, made);
  },
  sheetEdited: (play, { character, changes, followed }) =>
    repairSheet(play, character, changes, followed),
  sheetChanged: (play, { character, changes, repairs }) =>
    (repairs ? repairSheet : changeSheet)(play, character, changes),
  characterRemoved(play, { character: id }) {
    const { fight } = play;
    const fighter = fight?.fighters[id];
    const place = fight && fighter && { place: { fight: fight.id, fighter } };
    const character = characterIn(play, id);
    play.removed = withRoomMade([...play.removed, { id, character, ...place }]);
    play.characters = withoutKey(play.characters, id);
    if (fight) fight.fighters = withoutKey(fight.fighters, id);
  },
  characterRestored(play, { character }) {
    play.removed = without(play.removed, character.id);
    play.characters = withKey(play.characters, character.id, character);
  },
};
