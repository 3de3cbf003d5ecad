import { capitalised } from '@riposte/engine';
import {
  ACTIONS,
  ATTRIBUTES,
  attributeFor,
  BARE_HANDS,
  CONTEST_DIE,
  CONTESTS,
  weaponsOf,
} from '@riposte/engine/systems/contests';
import type {
  ActionId,
  ActionPreset,
  Attribute,
  Character,
  ContestKind,
  Move,
  Prospect,
  Weapon,
} from '@riposte/engine/systems/contests';

export interface MoveOption {
  label: string;
  hint: string;
  move: Move;
  aim: ActionPreset['aim'] | 'any';
  prospect: Prospect;
}

const SHOWN_AT_FIRST = 5;

/** What a character can do, with the likeliest few first. */
export function movesFor(
  character: Character,
  list: Weapon[],
  kind: ContestKind,
  moment: 'turn' | 'claim',
) {
  const score = (attribute: Attribute) =>
    `${capitalised(attribute)} ${character.attributes[attribute]}`;
  const prospect = (attribute: Attribute, die = CONTEST_DIE) => ({
    die,
    bonus: character.attributes[attribute],
  });
  const attack = (weapon: Weapon): MoveOption => ({
    label: weapon.name,
    hint: `d${weapon.die}+${character.attributes[attributeFor(weapon, character)]} · ${weapon.damage} damage`,
    move: { kind: 'attack', weapon: weapon.id },
    aim: 'foe',
    prospect: prospect(attributeFor(weapon, character), weapon.die),
  });
  const preset = (id: ActionId): MoveOption => ({
    label: ACTIONS[id].label,
    hint: score(ACTIONS[id].attribute),
    move: { kind: 'preset', preset: id },
    aim: ACTIONS[id].aim,
    prospect: prospect(ACTIONS[id].attribute),
  });

  const { armed, actions } = CONTESTS[kind];
  const presets = actions.filter((id) => (ACTIONS[id].only ?? moment) === moment).map(preset);
  const weapons = weaponsOf(list, character)
    .toSorted((a, b) => Number(a.id === BARE_HANDS) - Number(b.id === BARE_HANDS))
    .map(attack);
  // Bare hands come early only for someone who has nothing else.
  const drawn = weapons.splice(0, armed ? Math.max(1, weapons.length - 1) : 0);
  const defences = presets.splice(0, armed && moment === 'claim' ? 2 : 0);
  const all = [...defences, ...drawn, ...presets];

  return {
    first: all.slice(0, SHOWN_AT_FIRST),
    more: [...all.slice(SHOWN_AT_FIRST), ...weapons],
    own: ATTRIBUTES.map((attribute): MoveOption => ({
      label: 'Improvise',
      hint: score(attribute),
      move: { kind: 'own', attribute },
      aim: 'any',
      prospect: prospect(attribute),
    })),
  };
}
