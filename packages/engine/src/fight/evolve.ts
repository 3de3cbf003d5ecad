import { copyWith, withKey, withoutKey } from '#kernel';
import type { ByType, CharacterId, Shapes, SharedPlay } from '#kernel';
import type { FightEvent } from './events.ts';
import { fightOf, type FightView, type Roster } from './state.ts';

function rosterOf(ids: CharacterId[], from: number, old: Roster['fighters'] = {}) {
  const fighters: Roster['fighters'] = {};
  for (const id of ids) fighters[id] = old[id] ?? { from };
  return fighters;
}

function keepOnly(fight: Roster, ids: CharacterId[]): void {
  const gone = Object.keys(fight.fighters).filter((id) => !ids.includes(id));
  fight.gone = [...new Set([...gone, ...(fight.gone ?? [])])];
  fight.fighters = rosterOf(ids, fight.round, fight.fighters);
}

export const evolveFight = ({
  newFight,
}: FightView<Shapes>): ByType<FightEvent, [play: SharedPlay], void> => ({
  fightStarted(play, { id, title, fighters }) {
    delete play.ending;
    play.fight = copyWith({ id, title, round: 1, fighters: rosterOf(fighters, 1) }, newFight?.());
  },
  // Format 1 added newcomers to a fight without saying whether there was one.
  fighterJoined({ fight }, { character, fighter, nextRound }) {
    if (!fight) return;
    const from = fight.round + (nextRound ? 1 : 0);
    fight.fighters = withKey(fight.fighters, character, copyWith({ from }, fighter));
  },
  fighterLeft(play, { character }) {
    fightOf(play).fighters = withoutKey(fightOf(play).fighters, character);
  },
  fightersGaveUp(play, { characters, how }) {
    const fight = fightOf(play);
    keepOnly(
      fight,
      Object.keys(fight.fighters).filter((id) => !characters.includes(id)),
    );
    if (play.characters[characters[0] ?? '']?.role === 'foe') fight.gaveUp = how;
  },
  rosterSet: (play, { fighters }) => keepOnly(fightOf(play), fighters),
  roundStarted(play, { round }) {
    fightOf(play).round = round;
  },
  fightEnded(play, { type, ...ending }) {
    play.ending = ending;
    play.fight = null;
  },
});
