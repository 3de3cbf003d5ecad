import {
  actionLabel,
  attributeName,
  ATTRIBUTES,
  BARE_HANDS,
  CONTESTS,
  deedOf,
} from '@riposte/engine/systems/contests';
import { presetsFor, weaponsOf } from '@riposte/engine/systems/contests';
import type {
  AnyMove,
  Character,
  Contest,
  Deed,
  Move,
  Setup,
} from '@riposte/engine/systems/contests';
import { keepDraft } from '$lib';

export interface MoveOption {
  key: string;
  label: string;
  hint: string;
  move: Move;
  aim: Deed['aim'];
}

/** What the dock gives a picker of moves that have a step of their own. */
export interface Picking {
  actor: Character;
  isClaim: boolean;
  onpick(move: AnyMove, target?: string): void;
  onback(): void;
}

/** Named for the character, so that their words outlast an undo or a skipped turn. */
export const keepWords = (character: () => string) =>
  keepDraft(
    () => `words.${character()}`,
    () => ({ words: '' }),
  );

export function optionFor(setup: Setup, character: Character, move: Move): MoveOption {
  const { weapon, preset, attribute, die, damage, aim } = deedOf(setup.weapons, character, move);
  const score = character.attributes[attribute];
  const label = weapon ?? (preset ? actionLabel(setup, preset) : 'Improvise');
  const hint = weapon
    ? `d${die}+${score} · ${damage}\u00a0damage`
    : `${attributeName(setup, attribute)} ${score}`;
  return { key: JSON.stringify(move), label, hint, move, aim };
}

const SHOWN_AT_FIRST = 5;

/** What a character can do, with the likeliest few first. */
export function movesFor(
  character: Character,
  setup: Setup,
  contest: Contest,
  moment: 'turn' | 'claim',
) {
  const { armed } = CONTESTS[contest.kind];
  const presets = presetsFor(contest, character.id, moment).map((preset) =>
    optionFor(setup, character, { kind: 'preset', preset }),
  );
  const weapons = weaponsOf(setup.weapons, character)
    .toSorted((a, b) => Number(a.id === BARE_HANDS) - Number(b.id === BARE_HANDS))
    .map(({ id }) => optionFor(setup, character, { kind: 'attack', weapon: id }));
  // Bare hands come early only for someone who has nothing else.
  const drawn = weapons.splice(0, armed ? Math.max(1, weapons.length - 1) : 0);
  const defences = presets.splice(0, armed && moment === 'claim' ? 2 : 0);
  const likely = [...defences, ...drawn, ...presets];
  const own = ATTRIBUTES.map((attribute) =>
    optionFor(setup, character, { kind: 'own', attribute }),
  );
  return { first: likely.slice(0, SHOWN_AT_FIRST), all: [...likely, ...weapons, ...own] };
}
