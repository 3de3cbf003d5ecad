// Going down, being taken out, and the extra save against it (M14, M21).
import { id, namesOf } from '#kernel';
import { affect } from '#ledger';
import { hasPlotRelevance, type Character } from '../character/character.ts';
import { succeeds, THRESHOLD, type Outcome } from '../checks/outcomes.ts';
import { command } from '../define-command.ts';
import type { MatrixResult } from '../events.ts';
import { words } from '../fields.ts';
import { isInPeril } from '../queries.ts';
import type { MatrixTable } from '../state.ts';
import { callOn, checkRoomForTasks, openTask, report, requireAble } from '../tasks.ts';

const setOut = (
  table: MatrixTable,
  { id }: Character,
  to: Character['out'],
  result: string | null,
) => affect(table, result, { character: id, field: 'out', to }).length > 0;

export function takeOut(table: MatrixTable, character: Character, result: string | null): void {
  if (setOut(table, character, true, result))
    report(table, { fact: 'takenOut', name: character.name, result });
}

/** Out until treated, or until the fight ends. A foe who goes down is beaten (M21). */
export function knockDown(table: MatrixTable, character: Character, result: string | null): void {
  if (character.role === 'foe') takeOut(table, character, result);
  else if (setOut(table, character, 'down', result))
    report(table, { fact: 'downed', name: character.name, result });
}

/** Stands up those of some characters who are down. */
export function helpUp(table: MatrixTable, characters: Character[], result: string | null): void {
  const helped = characters.filter(
    (one) => one.out === 'down' && setOut(table, one, false, result),
  );
  if (helped.length) report(table, { fact: 'gotUp', names: namesOf(helped) });
}

/** Acts on the better of the two saves. What a flagged threat does is the narrator's to confirm. */
export function settleThreat(
  table: MatrixTable,
  character: Character,
  outcome: Outcome,
  isNinthWound: boolean,
  cause: string | null,
): void {
  const { id, name } = character;
  const out = outcome === 'failure';
  if (out && isNinthWound) return takeOut(table, character, cause);
  if (!out) report(table, { fact: 'stayed', name, atCost: !succeeds(outcome) });
  if (succeeds(outcome)) return;
  if (isNinthWound && isInPeril(table, id)) knockDown(table, character, cause);
  const proposed = { hits: 0, out, detail: out ? '' : 'Barely holding on' };
  openTask(table, { kind: 'consequence', character: id, victim: id, proposed }, cause);
}

/** The first save against a threat. One that allows no save counts as failed. */
type FirstSave = Pick<MatrixResult, 'outcome' | 'threshold' | 'about' | 'aim'> & {
  id: string | null;
};

export function meetThreat(
  table: MatrixTable,
  character: Character,
  { id, outcome, threshold, about, aim: threat }: FirstSave,
  isNinthWound = false,
): void {
  if (succeeds(outcome) || !hasPlotRelevance(character))
    return settleThreat(table, character, outcome, isNinthWound, id);
  const attacker = 'attacker' in threat && { attacker: threat.attacker };
  const aim = { kind: 'extraSave', first: outcome, isNinthWound, ...attacker } as const;
  const call = callOn(character, { save: 'plot' }, aim, about);
  openTask(table, { ...call, threshold }, id);
}

const noSave = (about: string, id: string | null) =>
  ({ id, outcome: 'failure', threshold: THRESHOLD, about, aim: { kind: 'dire' } }) as const;

export function meetNinthWound(
  table: MatrixTable,
  character: Character,
  cause: string | null,
): void {
  report(table, { fact: 'ninthWound', name: character.name });
  meetThreat(table, character, noSave('', cause), true);
}

export const threatCommands = {
  threaten: command(
    'narrator',
    { character: id, about: words('The threat') },
    (table, { character, about }) => {
      const victim = requireAble(table, character);
      checkRoomForTasks(table);
      report(table, { fact: 'threatened', name: victim.name, title: about });
      meetThreat(table, victim, noSave(about, null));
    },
  ),
};
