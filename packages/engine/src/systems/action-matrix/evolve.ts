import { known } from '../../kernel/refusal.ts';
import type { ByType } from '../../kernel/types.ts';
import { MOST } from './character.ts';
import type { MatrixEvent } from './events.ts';
import type { MatterOf, Play, Result, ResultId } from './state.ts';

/** An old result may have left the list by the time that its consequences are settled. */
export const resultIn = (play: Play, result: ResultId | null) =>
  play.results.findLast(({ id }) => id === result);

function amend(play: Play, id: ResultId, changes: Partial<Result>): void {
  Object.assign(resultIn(play, id) ?? {}, changes);
}

export const evolve: ByType<MatrixEvent, [play: Play], void> = {
  charactersMade(play, { characters }) {
    for (const character of characters) {
      play.characters[character.id] = character;
      play.fight?.fighters.push(character.id);
    }
  },
  characterRemoved(play, { character }) {
    delete play.characters[character];
    if (play.fight) play.fight.fighters = play.fight.fighters.filter((id) => id !== character);
    if (play.wounding?.character === character) play.wounding = null;
  },
  sheetChanged(play, { character, changes }) {
    Object.assign(known(play.characters[character]), changes);
    if (changes.wounds) play.wounding = null;
  },
  matterOpened(play, { matter }) {
    play.matters.push(matter);
  },
  matterClosed(play, { matter }) {
    play.matters = play.matters.filter(({ id }) => id !== matter);
  },
  poolDeclared(play, { matter, index, side }) {
    (play.matters.find(({ id }) => id === matter) as MatterOf<'call'>).sides[index] = side;
  },
  rollMade(play, { result }) {
    if (play.results.push(result) > MOST.results) play.results.shift();
    play.wounding = null;
  },
  rollReread(play, { result }) {
    play.results = play.results.map((old) => (old.id === result.id ? result : old));
  },
  rollVoided: (play, { result }) => amend(play, result, { void: true }),
  mixedResultChosen: (play, { result, choice }) => amend(play, result, { choice }),
  traceLeft(play, { result, trace }) {
    resultIn(play, result)?.traces.push(trace);
  },
  wounded(play, { wounding }) {
    known(play.characters[wounding.character]).wounds.push([...wounding.picked, ...wounding.drawn]);
    play.wounding = wounding;
  },
  fightStarted(play, { fight }) {
    play.fight = fight;
    play.wounding = null;
  },
  fightChanged(play, { changes }) {
    Object.assign(known(play.fight), changes);
  },
  roundStarted(play, { round }) {
    Object.assign(known(play.fight), { round, acted: [] });
  },
  fightEnded(play) {
    play.fight = null;
  },
  entryPaidFor(play, { entry, paid }) {
    if (paid) play.paid[entry] = paid;
    else delete play.paid[entry];
  },
  told() {},
};
