// M19
import { z } from 'zod';
import { controlled } from '../../campaign/cast.ts';
import { id } from '../../kernel/fields.ts';
import { known, refuse } from '../../kernel/refusal.ts';
import { isQuick, MOST, type Character } from './character.ts';
import { answer, cell, command, die, name, words } from './fields.ts';
import { checkPart, stow } from './kit.ts';
import { imposeDetail } from './lore.ts';
import { callOn, checkRoom, close, open, stillIn } from './matters.ts';
import { cellName } from './setup.ts';
import { concerned, characterIn } from './standing.ts';
import type { Craft, MatrixTable, Matter, Result, ResultId } from './state.ts';
import { attribute, tell } from './traces.ts';

function askStep(
  table: MatrixTable,
  caster: Character,
  craft: Craft,
  cause: ResultId | null,
): void {
  const { effect, steps, done } = craft;
  const about = `Step ${done + 1} of ${steps.length}: ${effect}`;
  open(
    table,
    callOn(caster, { cell: known(steps[done]) }, { ...craft, kind: 'craft' }, about),
    cause,
  );
}

export function craftRolled(
  table: MatrixTable,
  caster: Character,
  craft: Craft,
  { id, outcome }: Result,
): void {
  const { effect, steps } = craft;
  if (outcome === 'failure') {
    tell(table, { fact: 'spellCollapsed', name: caster.name, effect });
    return imposeDetail(table, caster, 'Scorched by a failed spell', id);
  }
  if (outcome === 'mixed')
    imposeDetail(table, caster, `Strained by step ${craft.done + 1} of a spell`, id);
  const done = craft.done + (outcome === 'boon' ? 2 : 1);
  if (done < steps.length) return askStep(table, caster, { ...craft, done }, id);
  tell(table, { fact: 'spellCompleted', name: caster.name, effect });
  open(table, { kind: 'crafted', character: caster.id, effect, cell: known(steps.at(-1)) }, id);
}

const isCrafting = (matter: Matter) =>
  matter.kind === 'craftPlan' || (matter.kind === 'call' && matter.aim.kind === 'craft');

const STEPS = `A spell takes 1 to ${MOST.craftSteps} steps.`;

export const craftingCommands = {
  craftSpell: command('anyone', { character: id, effect: words('The effect') }, (table, fields) => {
    const { id, name, ratings } = controlled(table, table.play.characters, fields.character);
    const effect = fields.effect || 'A new spell';
    checkPart(table, 'spellcrafting');
    checkRoom(table);
    stillIn(table, id);
    if (isQuick(ratings)) refuse('A quick NPC cannot craft spells.');
    if (table.play.matters.some((matter) => isCrafting(matter) && concerned(matter).includes(id)))
      refuse(`${name} is crafting a spell already.`);
    open(table, { kind: 'craftPlan', character: id, effect });
    tell(table, { fact: 'spellBegun', name, effect });
  }),

  planSpell: answer(
    'narrator',
    ['craftPlan'],
    { steps: z.array(cell).min(1, STEPS).max(MOST.craftSteps, STEPS) },
    (table, { steps }, { matter }) => {
      close(table, matter);
      tell(table, {
        fact: 'spellPlanned',
        steps: steps.map((step) => cellName(table.setup, step)),
      });
      askStep(
        table,
        characterIn(table.play, matter.character),
        { effect: matter.effect, steps, done: 0 },
        null,
      );
    },
  ),

  learnSpell: answer(
    'narrator',
    ['crafted'],
    { name, cell: cell.optional(), die: die.optional() },
    (table, { name, cell, die }, { matter }) => {
      const caster = characterIn(table.play, matter.character);
      const item = table.newId('i');
      close(table, matter);
      stow(table, caster, {
        id: item,
        kind: 'spell',
        name,
        cell: cell ?? matter.cell,
        ...(die && { die }),
        text: matter.effect,
      });
      attribute(table, matter.cause, [{ kind: 'spell', character: caster.id, item }]);
      tell(table, { fact: 'spellLearned', name: caster.name, spell: name });
    },
  ),
};
