// Crafting a new spell, step by step (M19).
import * as z from 'zod';
import { requireOwnCharacter } from '#campaign';
import { characterIn } from '#cast';
import { characterName, id, known, refuse, say } from '#kernel';
import { affect } from '#ledger';
import { isQuick, MOST, type Character, type Item } from '../character/character.ts';
import { checkKitRoom, checkPart } from '../character/kit.ts';
import { answer, command } from '../define-command.ts';
import type { Craft, MatrixResult } from '../events.ts';
import { cell, die, words } from '../fields.ts';
import { imposeDetail } from '../lore/lore.ts';
import { isCrafting, stepsLeft } from '../queries.ts';
import type { MatrixTable } from '../state.ts';
import { callOn, checkRoomForTasks, closeTask, openTask, report, requireAble } from '../tasks.ts';

function askStep(table: MatrixTable, caster: Character, craft: Craft, cause: string | null): void {
  const cell = known(craft.steps[craft.done]);
  openTask(table, callOn(caster, { cell }, { ...craft, kind: 'craft' }), cause);
}

export function craftRolled(
  table: MatrixTable,
  caster: Character,
  craft: Craft,
  { id, outcome }: MatrixResult,
): void {
  const { effect, steps } = craft;
  if (outcome === 'failure') {
    report(table, { fact: 'spellCollapsed', name: caster.name, title: effect });
    return imposeDetail(table, caster, say(table.setup, 'Scorched by a failed spell'), id);
  }
  if (outcome === 'mixed')
    imposeDetail(
      table,
      caster,
      say(table.setup, `Strained by step ${craft.done + 1} of a spell`),
      id,
    );
  const done = steps.length - stepsLeft(craft, outcome);
  if (done < steps.length) return askStep(table, caster, { ...craft, done }, id);
  report(table, { fact: 'spellCompleted', name: caster.name, title: effect });
  openTask(table, { kind: 'crafted', character: caster.id, effect, cell: known(steps.at(-1)) }, id);
}

const STEPS = `A spell takes 1 to ${MOST.craftSteps} steps.`;

export const craftingCommands = {
  craftSpell: command('anyone', { character: id, effect: words('The effect') }, (table, fields) => {
    const { id, name, ratings } = requireOwnCharacter(table, fields.character);
    const effect = fields.effect || say(table.setup, 'A new spell');
    checkPart(table, 'spellcrafting');
    checkRoomForTasks(table);
    requireAble(table, id);
    if (isQuick(ratings)) refuse(say(table.setup, 'A quick NPC cannot craft spells.'));
    if (isCrafting(table.play, id))
      refuse(`${name} is ${say(table.setup, 'crafting a spell')} already.`);
    openTask(table, { kind: 'craftPlan', character: id, effect });
    report(table, { fact: 'spellBegun', name, title: effect });
  }),

  planSpell: answer(
    'narrator',
    ['craftPlan'],
    { steps: z.array(cell).min(1, STEPS).max(MOST.craftSteps, STEPS) },
    (table, { steps }, { task }) => {
      closeTask(table, task);
      report(table, { fact: 'spellPlanned', cells: steps });
      askStep(
        table,
        characterIn(table.play, task.character),
        { effect: task.effect, steps, done: 0 },
        null,
      );
    },
  ),

  learnSpell: answer(
    'narrator',
    ['crafted'],
    { name: characterName, cell: cell.optional(), die: die.optional() },
    (table, { name, cell, die }, { task }) => {
      const caster = characterIn(table.play, task.character);
      const spell: Item = {
        id: table.newId('i'),
        kind: 'spell',
        name,
        cell: cell ?? task.cell,
        ...(die && { die }),
        text: task.effect,
      };
      closeTask(table, task);
      checkKitRoom([...caster.kit, spell]);
      affect(table, task.cause, { character: caster.id, field: 'kit', adds: spell });
      report(table, { fact: 'spellLearned', character: caster.id, name: caster.name, title: name });
    },
  ),
};
