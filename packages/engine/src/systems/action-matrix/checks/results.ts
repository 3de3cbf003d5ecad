// Dice are thrown for a call, read, and acted on.
import { characterIn } from '#cast';
import { known, mapped, roll, throwAtOnce, type Thrown } from '#kernel';
import { affect, type Effect } from '#ledger';
import { isQuick, MOST } from '../character/character.ts';
import type { Call, MatrixResult, RolledSide, Side, TaskOf } from '../events.ts';
import { proposeConsequence } from '../harm/consequences.ts';
import { meetThreat, settleThreat } from '../harm/threats.ts';
import { heal } from '../harm/wounds.ts';
import { callAwaiting, isDefence } from '../queries.ts';
import { craftRolled } from '../spells/crafting.ts';
import type { ActionMatrix, MatrixTable } from '../state.ts';
import { closeTask, newTask, openTask, withdrawTasks } from '../tasks.ts';
import { betterOf, opposedOutcome, outcomeOf, scoreOf, succeeds } from './outcomes.ts';

const throwsOf = (sides: Side[]) =>
  mapped(sides, ({ character, declared }) => {
    const { pool, disadvantage } = known(declared);
    return { character, dice: disadvantage ? [...pool, ...pool] : pool };
  });

export function throwFor(table: MatrixTable, call: TaskOf<'call'>, sides: Side[]): void {
  roll(table, { kind: 'call', task: call.id }, throwsOf(sides));
}

/** For a call whose sides have all declared. It is stored as a task only if it waits for real dice. */
export function rollDeclared(table: MatrixTable, { sides, aim, about, threshold }: Call): void {
  const task = newTask(table, { kind: 'call', sides, aim, about, threshold });
  const throws = throwAtOnce(table, throwsOf(sides));
  if (throws) settleCall(table, task, throws);
  else table.announce({ type: 'taskOpened', task });
}

export function readDice([actor, opponent]: RolledSide[], threshold: number) {
  const { score } = known(actor);
  return opponent ? opposedOutcome(score, opponent.score) : outcomeOf(score, threshold);
}

export function rolled(
  table: MatrixTable,
  purpose: ActionMatrix['purpose'],
  throws: Thrown[],
): void {
  const call = callAwaiting(table.play, purpose);
  closeTask(table, call);
  settleCall(table, call, throws);
}

function settleCall(table: MatrixTable, call: TaskOf<'call'>, throws: Thrown[]): void {
  const costs: Effect[] = [];
  const sides = mapped(call.sides, ({ character, test, bonus, declared }, index): RolledSide => {
    const { name, ratings } = characterIn(table.play, character);
    const { faces: all, entered } = known(throws[index]);
    const { pool, disadvantage, items, lore, betterPlaced, point, turn, paid } = known(declared);
    costs.push(...paid);
    const faces = disadvantage ? [all.slice(0, pool.length), all.slice(pool.length)] : [all];
    const score = scoreOf(faces);
    const side: RolledSide = {
      character,
      name,
      test,
      bonus,
      pool,
      disadvantage,
      items,
      lore,
      faces,
      score,
      entered,
    };
    if (isQuick(ratings)) side.isQuick = true;
    if (betterPlaced) side.betterPlaced = true;
    if (point) side.point = point;
    if (turn) side.turn = turn;
    return side;
  });

  const { aim, about, threshold, cause } = call;
  const outcome = readDice(sides, threshold);
  const result = {
    id: table.newId('r'),
    aim,
    about,
    threshold,
    cause,
    sides,
    outcome,
    details: [],
  };
  table.announce({ type: 'resultRecorded', result, costs });
  earnDetail(table, result);
  carryOut(table, result);
}

/** A successful check entitles its maker to a Detail (M15). */
export function earnDetail(table: MatrixTable, { id, sides, outcome, aim }: MatrixResult): void {
  const winner = succeeds(outcome)
    ? sides[0]
    : outcome === 'failure' && !isDefence(aim) && sides[1];
  if (winner && 'cell' in winner.test)
    affect(table, id, { character: winner.character, field: 'freeDetail', to: id });
}

const CELL_CHOICES = { failure: 'none', mixed: 'half', success: 'all', boon: 'all' } as const;

export function carryOut(table: MatrixTable, result: MatrixResult): void {
  const { id, aim, outcome } = result;
  const character = characterIn(table.play, known(result.sides[0]).character);
  switch (aim.kind) {
    case 'strike':
    case 'withstand':
      return proposeConsequence(table, character, result);
    case 'dire':
      return meetThreat(table, character, result);
    case 'extraSave':
      return settleThreat(table, character, betterOf(aim.first, outcome), aim.isNinthWound, id);
    case 'wound':
      return openTask(
        table,
        { kind: 'cells', character: character.id, choice: CELL_CHOICES[outcome], grave: aim.grave },
        id,
      );
    case 'craft':
      return craftRolled(table, character, aim, result);
    case 'treat': {
      const patient = table.play.characters[aim.target];
      if (patient && succeeds(outcome)) heal(table, patient, id);
    }
  }
  if (outcome !== 'mixed' || isQuick(character.ratings)) return;
  const patient = aim.kind === 'treat' && { patient: aim.target };
  openTask(table, { kind: 'mixed', character: character.id, ...patient }, id);
  // Choices wait through later rolls, but those of an absent player must not fill the table.
  const stale = table.play.tasks
    .filter((task) => task.kind === 'mixed' && task.character === character.id)
    .slice(0, -MOST.choices);
  withdrawTasks(table, (task) => stale.includes(task));
}
