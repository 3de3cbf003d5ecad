// Correcting a gate, a check or a simple contest outside a chain (G3).
import { sheetOrRemoved } from '#cast';
import { refuse } from '#kernel';
import { rereadCommand, resultOf, type ResultRules } from '#ledger';
import { restoreAnyResult, voidAnyResult } from '../chain/corrections.ts';
import { maxHealth, MOST, type Attribute } from '../character/character.ts';
import { attribute, contestRole } from '../fields.ts';
import type { Contests, ContestsTable, Trial } from '../state.ts';
import { CONTEST_ROLES, type ContestRole } from './dice.ts';
import { passesCheck, passesGate, winnerOf } from './outcomes.ts';

function reread(
  table: ContestsTable,
  result: Trial,
  attribute: Attribute,
  role: ContestRole,
): Trial {
  const { who } = result.kind === 'contest' ? result[role] : result;
  const sheet = sheetOrRemoved(table.play, who.id) ?? refuse(`${who.name} has gone for good.`);
  const score = sheet.attributes[attribute];
  if (result.kind === 'gate')
    return { ...result, attribute, score, success: passesGate(score, result.bound, result.limit) };
  if (result.kind === 'check')
    return { ...result, attribute, score, success: passesCheck(result.face, score) };
  const ruled = { ...result, [role]: { ...result[role], attribute, score } };
  return { ...ruled, winner: winnerOf(ruled) };
}

const fields = { attribute, role: contestRole };

export const resultCommands = {
  rereadResult: rereadCommand<Contests, typeof fields>(
    fields,
    (table, entry, { attribute, role = 'actor' }) => {
      const result = resultOf(entry);
      if (result.kind === 'chain' || !attribute) refuse('That changes nothing.');
      table.announce({ type: 'resultReread', result: reread(table, result, attribute, role) });
    },
  ),
};

const MOST_IN: Record<string, number> = { energy: MOST.energy, conditions: MOST.conditions };

export const results: ResultRules<Contests> = {
  namesIn(result) {
    if (result.kind === 'chain') return result.links.map(({ actor }) => actor.name);
    return result.kind === 'contest'
      ? CONTEST_ROLES.map((role) => result[role].who.name)
      : [result.who.name];
  },
  most: (character, field) => (field === 'health' ? maxHealth(character) : MOST_IN[field]),
  void: voidAnyResult,
  restore: restoreAnyResult,
};
