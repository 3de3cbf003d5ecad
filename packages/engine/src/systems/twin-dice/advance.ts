import { known } from '../../kernel/refusal.ts';
import { dropRolls } from '../../kernel/rolls.ts';
import type { Thrown } from '../../kernel/types.ts';
import { attemptFrom, reviewCalledRolls } from './attempts.ts';
import { excuseAbsent, rollRoundIfAccepted, roundRolled } from './declarations.ts';
import { scratchRolled } from './harm.ts';
import { passOverAbsent } from './reading.ts';
import { lapseRequests } from './requests.ts';
import type { Purpose, TwinDiceTable } from './state.ts';

export function advance(table: TwinDiceTable): void {
  const { play } = table;
  lapseRequests(table);
  reviewCalledRolls(table);
  // T9: harm stops at death.
  dropRolls(
    table,
    ({ purpose, throws }) =>
      purpose.kind === 'harm' && play.characters[known(throws[0]).character]?.fate !== null,
  );
  excuseAbsent(table);
  if (play.combat?.phase === 'declaring') rollRoundIfAccepted(table, play.combat);
  if (play.combat?.phase === 'reading') passOverAbsent(table, play.combat);
}

export function rolled(table: TwinDiceTable, purpose: Purpose, throws: Thrown[]): void {
  if (purpose.kind === 'round') return roundRolled(table, throws);
  const thrown = known(throws[0]);
  if (purpose.kind === 'harm') return scratchRolled(table, purpose, thrown);
  table.announce({ type: 'attemptMade', attempt: attemptFrom(table, purpose, thrown) });
}
