// How the autopilot describes its moves. A forecast never asks.
import type { Answer, PublicView } from '#assembly';
import { characterIn } from '#cast';
import { known, wordsIn, type CharacterId } from '#kernel';
import type { AnyMove } from '../chain/actions.ts';
import { topLink } from '../chain/asking.ts';
import type { Character } from '../character/character.ts';
import { attributeFor, BARE_HANDS, weaponsOf } from '../character/weapons.ts';
import type { ContestsCommand } from '../commands.ts';
import { CONTESTS } from '../fight/presets.ts';
import type { Contests } from '../state.ts';
import {
  BY_KIND,
  BY_SETTING,
  BY_TEMPERAMENT,
  CREATURES,
  FANATIC,
  PLAIN,
  type Topic,
} from './lines.ts';
import { temperamentOf } from './pilots.ts';

type View = PublicView<Contests>;

/** Going by what they are called and carry, it also knows the narrator's own wolves. */
function creatureOf({ setup }: View, one: Character) {
  if (one.role === 'player') return undefined;
  const arms = weaponsOf(setup.weapons, one).map(({ name }) => name);
  const words = wordsIn([one.name, one.face?.emblem, ...arms].join(' '));
  return CREATURES.find(({ marks }) => marks.some((mark) => words.includes(mark)));
}

function linesFor(view: View, one: Character, topic: Topic, isAttack: boolean): string[] {
  const { campaign, setup, play } = view;
  const { kind } = known(play.fight);
  const creature = creatureOf(view, one);
  if (creature) {
    if (topic === 'flee' || topic === 'withdraw') return creature.flee;
    if (topic === 'yield') return creature.yield;
    return creature[isAttack ? 'attack' : CONTESTS[kind].armed ? 'defend' : 'other'];
  }
  const suited = BY_KIND[kind]?.[topic];
  if (suited) return suited;
  // A setting that the narrator has rewritten may no longer have the trams or hatches of ours.
  const { id = 'fantasy', revision } = campaign.setting ?? {};
  return [
    PLAIN[topic],
    revision === undefined && BY_SETTING[id][topic],
    setup.words?.[`${topic === 'flee' ? 'withdraw' : topic} story`],
    one.fanatic && isAttack ? FANATIC : BY_TEMPERAMENT[temperamentOf(setup, one.id)][topic],
  ].flatMap((lines) => lines || []);
}

/** Each character goes round the lines from a place of their own, so none says the same twice running. */
function lineOf(view: View, one: Character, topic: Topic, isAttack = false): string {
  const { id, round } = known(view.play.fight);
  const start = [...(one.id + id)].reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973,
    0,
  );
  const lines = linesFor(view, one, topic, isAttack);
  return lines[(start + round) % lines.length] ?? '';
}

function moveTold(view: View, one: Character, move: AnyMove, target?: CharacterId): string {
  const contest = known(view.play.fight);
  const contested = contest.step.kind === 'claim' ? topLink(contest).actor : undefined;
  const foe = (target ? characterIn(view.play, target) : contested)?.name ?? '';
  const filled = (line: string, weapon = '') =>
    line.replace(/\{(foe|weapon)\}/g, (_, slot) => (slot === 'foe' ? foe : weapon));

  if (move.kind === 'attempt') return filled(lineOf(view, one, 'attempt'));
  if (move.kind === 'preset') {
    const flees = move.preset === 'withdraw' && CONTESTS[contest.kind].armed;
    return filled(lineOf(view, one, flees ? 'flee' : move.preset));
  }
  // A spell has a line of its own.
  if (move.kind !== 'attack') return '';
  const weapon = known(weaponsOf(view.setup.weapons, one).find(({ id }) => id === move.weapon));
  const armed = contested ? 'riposte' : attributeFor(weapon, one);
  return filled(
    lineOf(view, one, weapon.id === BARE_HANDS ? 'unarmed' : armed, true),
    `the ${weapon.name.toLowerCase().replace(/^(an?|the) /, '')}`,
  );
}

/** The same answer, with words if it takes any. */
export function described(
  view: View,
  character: CharacterId,
  answer: Answer<ContestsCommand>,
): Answer<ContestsCommand> {
  const one = characterIn(view.play, character);
  if (answer.type === 'yieldContest') return { ...answer, words: lineOf(view, one, 'yield') };
  if (answer.type !== 'act') return answer;
  return { ...answer, words: moveTold(view, one, answer.move, answer.target) };
}
