// Correcting a gate, a check or a simple contest outside a chain (G3).
import { known, refuse } from '#kernel';
import { reopenResult, rereadCommand, resultOf, type ResultRules } from '#ledger';
import { correctChainFaces, restoreAnyResult, voidAnyResult } from '../chain/corrections.ts';
import { scoreNow } from '../chain/rereading.ts';
import { maxHealth, MOST } from '../character/character.ts';
import { attribute, contestRole } from '../fields.ts';
import { followAttempt } from '../obstacles/attempts.ts';
import type { Contests, ContestsTable, Trial } from '../state.ts';
import { CONTEST_ROLES } from './dice.ts';
import { passesCheck, passesGate, winnerOf } from './outcomes.ts';
import { withFaces } from './throws.ts';

function readAgain(table: ContestsTable, trial: Trial): void {
  const result = { ...trial };
  if (result.kind === 'contest') result.winner = winnerOf(result);
  else if (result.kind === 'check') result.success = passesCheck(result.face, result.score);
  else result.success = passesGate(result.score, result.bound, result.limit);
  if (result.kind === 'check' && result.obstacle) reopenResult(table, result.id);
  table.announce({ type: 'resultReread', result });
  followAttempt(table, result);
}

const fields = { attribute, role: contestRole };

export const resultCommands = {
  rereadResult: rereadCommand<Contests, typeof fields>(
    fields,
    (table, entry, { attribute, role = 'actor' }) => {
      const result = resultOf(entry);
      if (result.kind === 'chain' || !attribute) refuse('That changes nothing.');
      const ruled = {
        attribute,
        score: scoreNow(table, (result.kind === 'contest' ? result[role] : result).who, attribute),
      };
      readAgain(
        table,
        result.kind === 'contest'
          ? { ...result, [role]: { ...result[role], ...ruled } }
          : { ...result, ...ruled },
      );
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
  rereadWithFaces(table, entry, index, faces) {
    const result = resultOf(entry);
    if (entry.kind === 'chain') correctChainFaces(table, entry, index, faces);
    else if (result.kind === 'contest') readAgain(table, withFaces(result, index, faces));
    else if (result.kind === 'check') readAgain(table, { ...result, face: known(faces[0]) });
  },
  void: voidAnyResult,
  restore: restoreAnyResult,
};
