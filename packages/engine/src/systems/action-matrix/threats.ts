// Going down, being taken out, and the extra save against it (M14, M21).
import { id } from '../../kernel/fields.ts';
import { hasPlotRelevance, type Character } from './character.ts';
import { command, words } from './fields.ts';
import { callOn, checkRoom, open, stillIn } from './matters.ts';
import { succeeds, THRESHOLD, type Outcome } from './outcomes.ts';
import { isInPeril } from './standing.ts';
import type { MatrixTable, Result, ResultId, Trace } from './state.ts';
import { attribute, set, tell } from './traces.ts';

export function takeOut(table: MatrixTable, character: Character, cause: ResultId | null): void {
  if (character.out === true) return;
  attribute(table, cause, set(table, character, 'out', true));
  tell(table, { fact: 'takenOut', name: character.name });
}

/** M21: out until treated, or until the fight ends. A foe who goes down is beaten. */
export function knockDown(table: MatrixTable, character: Character, cause: ResultId | null): void {
  if (character.role === 'foe') return takeOut(table, character, cause);
  attribute(table, cause, set(table, character, 'out', 'down'));
  tell(table, { fact: 'downed', name: character.name });
}

/** Stands up those of some characters who are down. */
export function helpUp(table: MatrixTable, characters: Character[]): Trace[] {
  const down = characters.filter(({ out }) => out === 'down');
  if (down.length) tell(table, { fact: 'gotUp', names: down.map(({ name }) => name) });
  return down.flatMap((character) => set(table, character, 'out', false));
}

/** Acts on the better of the two saves. What a flagged threat does is the narrator's to confirm. */
export function settleThreat(
  table: MatrixTable,
  character: Character,
  outcome: Outcome,
  isNinthWound: boolean,
  cause: ResultId | null,
): void {
  const { id, name } = character;
  const out = outcome === 'failure';
  if (out && isNinthWound) return takeOut(table, character, cause);
  if (!out) tell(table, { fact: 'stayed', name, atCost: !succeeds(outcome) });
  if (succeeds(outcome)) return;
  if (isNinthWound && isInPeril(table, id)) knockDown(table, character, cause);
  const proposed = { hits: 0, out, detail: out ? '' : 'Barely holding on' };
  open(table, { kind: 'consequence', character: id, victim: id, proposed }, cause);
}

/** The first save against a threat. One that allows no save counts as failed. */
type FirstSave = Pick<Result, 'outcome' | 'threshold' | 'about'> & { id: ResultId | null };

export function meetThreat(
  table: MatrixTable,
  character: Character,
  { id, outcome, threshold, about }: FirstSave,
  isNinthWound = false,
): void {
  if (succeeds(outcome) || !hasPlotRelevance(character))
    return settleThreat(table, character, outcome, isNinthWound, id);
  const aim = { kind: 'extraSave', first: outcome, isNinthWound } as const;
  const call = callOn(
    character,
    { save: 'plot' },
    aim,
    about ? `Extra save: ${about}` : 'Extra save',
  );
  open(table, { ...call, threshold }, id);
}

const noSave = (about: string, id: ResultId | null) =>
  ({ id, outcome: 'failure', threshold: THRESHOLD, about }) as const;

export function meetNinthWound(
  table: MatrixTable,
  character: Character,
  cause: ResultId | null,
): void {
  tell(table, { fact: 'ninthWound', name: character.name });
  meetThreat(table, character, noSave('a ninth wound', cause), true);
}

export const threatCommands = {
  threaten: command(
    'narrator',
    { character: id, about: words('The threat') },
    (table, { character, about }) => {
      const victim = stillIn(table, character);
      checkRoom(table);
      tell(table, { fact: 'threatened', name: victim.name, threat: about });
      meetThreat(table, victim, noSave(about, null));
    },
  ),
};
