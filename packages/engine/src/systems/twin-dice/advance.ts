import { dropRolls, known, type Thrown } from '#kernel';
import { attemptFrom, reviewCalledRolls } from './checks/attempts.ts';
import { lapseRequests } from './checks/requests.ts';
import type { Purpose } from './events.ts';
import { excuseAbsent, rollRoundIfAccepted, roundRolled } from './fight/declarations.ts';
import { passOverAbsent } from './fight/reading.ts';
import { scratchRolled } from './harm/harm.ts';
import type { TwinDiceTable } from './state.ts';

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
  if (play.fight?.phase === 'declaring') rollRoundIfAccepted(table, play.fight);
  if (play.fight?.phase === 'reading') passOverAbsent(table, play.fight);
}

export function rolled(table: TwinDiceTable, purpose: Purpose, throws: Thrown[]): void {
  if (purpose.kind === 'round') return roundRolled(table, throws);
  const thrown = known(throws[0]);
  if (purpose.kind === 'harm') return scratchRolled(table, purpose, thrown);
  table.announce({ type: 'resultRecorded', result: attemptFrom(table, purpose, thrown) });
}
