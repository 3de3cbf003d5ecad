// The ways of changing a draft of play that leave the states it shares with as they were.
import { changed } from '../../kernel/changed.ts';
import { known } from '../../kernel/refusal.ts';
import type { CharacterId } from '../../kernel/types.ts';
import { topLink } from './asking.ts';
import type { Character } from './character.ts';
import type { Chain, Change, ChainContest, Contest, Entrant, Link, Play } from './state.ts';

export const contestOf = (play: Play): Contest => known(play.contest);
export const chainOf = (play: Play): Chain => known(play.contest?.chain);

/** Play, its contest and that contest's chain are edited in place. Everything inside them is replaced. */
export function draft({ characters, totals, results, contest, steps }: Play): Play {
  const copy = contest && changed(contest, { chain: contest.chain && changed(contest.chain) });
  return { characters, totals, results, contest: copy, steps };
}

export function withKey<Value>(all: Record<string, Value>, key: string, value: Value) {
  const copy = changed(all);
  copy[key] = value;
  return copy;
}

export function withoutKey<Value>({ ...all }: Record<string, Value>, key: string) {
  delete all[key];
  return all;
}

export function changeCharacter(play: Play, id: CharacterId, changes: Partial<Character>): void {
  play.characters = withKey(play.characters, id, changed(known(play.characters[id]), changes));
}

export function setEntrant(play: Play, id: CharacterId, entrant: Entrant): void {
  const contest = contestOf(play);
  contest.entrants = withKey(contest.entrants, id, entrant);
}

/** An index of -1 is the newest link. */
export function changeLink(play: Play, index: number, changes: Partial<Link>): void {
  const chain = chainOf(play);
  chain.links = chain.links.with(index, changed(known(chain.links.at(index)), changes));
}

export function passTopLink(play: Play, characters: CharacterId[]): void {
  changeLink(play, -1, { passed: [...topLink(contestOf(play)).passed, ...characters] });
}

export function setOpenContest(play: Play, contest: ChainContest): void {
  const chain = chainOf(play);
  chain.contests = chain.contests.with(-1, contest);
}

export function apply(play: Play, change: Change): void {
  const { character: id, health, energy = 0, condition, supported, taunted, withdrawn } = change;
  const character = known(play.characters[id]);
  if (health) changeCharacter(play, id, { health: character.health + health });
  if (condition) {
    const others = character.conditions.filter((name) => name !== condition.name);
    changeCharacter(play, id, {
      conditions: condition.held ? [...others, condition.name] : others,
    });
  }
  if (!energy && (supported ?? taunted ?? withdrawn) === undefined) return;
  const entrant = known(contestOf(play).entrants[id]);
  setEntrant(play, id, {
    party: entrant.party,
    energy: entrant.energy + energy,
    from: entrant.from,
    withdrawn: withdrawn ?? entrant.withdrawn,
    supported: supported ?? entrant.supported,
    taunted: taunted ?? entrant.taunted,
  });
}

export function record(play: Play, changes: Change[]): void {
  for (const change of changes) apply(play, change);
  const chain = chainOf(play);
  chain.changes = [...chain.changes, ...changes];
}
