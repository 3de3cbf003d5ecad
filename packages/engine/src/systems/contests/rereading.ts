// Correcting a gate, a check or a simple contest outside a chain (G3).
import { z } from 'zod';
import { found } from '../../campaign/cast.ts';
import { id } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Attribute } from './character.ts';
import { attribute, command } from './fields.ts';
import { passesCheck, passesGate, winnerOf } from './outcomes.ts';
import { ROLES, type ContestsTable, type Result, type Role } from './state.ts';

function correctable(table: ContestsTable, resultId: string): Result {
  const result = table.play.results.find(({ id }) => id === resultId);
  return result && !result.void
    ? result
    : refuse('That result can no longer be corrected.', 'expired');
}

function reread(table: ContestsTable, result: Result, attribute: Attribute, role: Role): Result {
  const { who } = result.kind === 'contest' ? result[role] : result;
  const score = found(table.play.characters, who.id).attributes[attribute];
  if (result.kind === 'gate')
    return { ...result, attribute, score, success: passesGate(score, result.bound, result.limit) };
  if (result.kind === 'check')
    return { ...result, attribute, score, success: passesCheck(result.face, score) };
  const amended = { ...result, [role]: { ...result[role], attribute, score } };
  return { ...amended, winner: winnerOf(amended) };
}

export const rereadingCommands = {
  rereadResult: command(
    'narrator',
    { result: id, attribute, role: z.enum(ROLES).default('actor') },
    (table, { result, attribute, role }) => {
      table.announce({
        type: 'resultReread',
        result: reread(table, correctable(table, result), attribute, role),
      });
    },
  ),

  voidResult: command('narrator', { result: id }, (table, { result }) => {
    const voided = correctable(table, result);
    const names =
      voided.kind === 'contest' ? ROLES.map((role) => voided[role].who.name) : [voided.who.name];
    table.announce({ type: 'resultVoided', result, names });
  }),
};
