// Dice are thrown for a call, read, and acted on.
import { known } from '../../kernel/refusal.ts';
import { roll } from '../../kernel/rolls.ts';
import type { Thrown } from '../../kernel/types.ts';
import { isQuick } from './character.ts';
import { proposeConsequence } from './consequences.ts';
import { craftRolled } from './crafting.ts';
import { close, open, withdraw } from './matters.ts';
import {
  betterOf,
  opposedOutcome,
  outcomeOf,
  scoreOf,
  succeeds,
  successChance,
} from './outcomes.ts';
import { oddsFor, rollName, testName } from './pool.ts';
import { characterIn, concerned, isDefence, prospectsOf } from './standing.ts';
import type { ActionMatrix, MatrixTable, MatterOf, Result, RolledSide } from './state.ts';
import { meetThreat, settleThreat } from './threats.ts';
import { attribute, set } from './traces.ts';
import { heal } from './wounds.ts';

export function throwFor(table: MatrixTable, call: MatterOf<'call'>): void {
  const prospects = prospectsOf(table.play, call);
  const throws = call.sides.map(({ character, test, declared }, index) => {
    const { pool, disadvantage } = known(declared);
    return {
      character,
      dice: disadvantage ? [...pool, ...pool] : pool,
      label: testName(table.setup, test) + (disadvantage ? ', twice for disadvantage' : ''),
      // Only a throw that waits for real dice is ever shown.
      ...(table.campaign.realDice && {
        chance: successChance(oddsFor(prospects, index, call.threshold)),
      }),
    };
  });
  roll(table, { kind: 'call', matter: call.id }, throws);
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
  const call = table.play.matters.find(({ id }) => id === purpose.matter) as MatterOf<'call'>;
  const sides = call.sides.map(({ character, test, bonus, declared }, index): RolledSide => {
    const roller = characterIn(table.play, character);
    const { faces: all, entered } = known(throws[index]);
    const { pool, disadvantage, using, lore, paid } = known(declared);
    const faces = disadvantage ? [all.slice(0, pool.length), all.slice(pool.length)] : [all];
    const { name } = roller;
    const label = rollName(table.setup, roller, test);
    const score = scoreOf(faces);
    return {
      character,
      name,
      label,
      test,
      bonus,
      pool,
      disadvantage,
      using,
      lore,
      paid,
      faces,
      score,
      entered,
    };
  });
  const { aim, about, threshold, cause } = call;
  const outcome = readDice(sides, threshold);
  const result = { id: table.newId('r'), aim, about, threshold, cause, sides, outcome, traces: [] };
  close(table, call);
  withdraw(table, (old) => old.kind === 'mixed' && concerned(call).includes(old.character));
  table.announce({ type: 'rollMade', result });
  earnDetail(table, result);
  carryOut(table, result);
}

/** M15 */
export function earnDetail(table: MatrixTable, { id, sides, outcome, aim }: Result): void {
  const winner = succeeds(outcome)
    ? sides[0]
    : outcome === 'failure' && !isDefence(aim) && sides[1];
  if (winner && 'cell' in winner.test)
    attribute(table, id, set(table, characterIn(table.play, winner.character), 'freeDetail', id));
}

const CELL_CHOICES = { failure: 'none', mixed: 'half', success: 'all', boon: 'all' } as const;

export function carryOut(table: MatrixTable, result: Result): void {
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
      return open(
        table,
        { kind: 'cells', character: character.id, choice: CELL_CHOICES[outcome], grave: aim.grave },
        id,
      );
    case 'craft':
      return craftRolled(table, character, aim, result);
    case 'treat': {
      const patient = table.play.characters[aim.target];
      if (patient && succeeds(outcome)) attribute(table, id, heal(table, patient));
    }
  }
  if (outcome === 'mixed' && !isQuick(character.ratings))
    open(table, { kind: 'mixed', character: character.id }, id);
}
