// An NPC attacks by making its targets save (M20), against its own dice (M21).
import * as z from 'zod';
import { id, namesOf, ownWords, refuse, someCharacters } from '#kernel';
import type { Character } from '../character/character.ts';
import { SAVES } from '../character/matrix.ts';
import { sideFor } from '../checks/checks.ts';
import { THRESHOLD } from '../checks/outcomes.ts';
import { blowOf } from '../checks/pool.ts';
import { answer } from '../define-command.ts';
import { terms, threshold } from '../fields.ts';
import { npcsToAct, opponentsOf, usualTarget } from '../queries.ts';
import type { MatrixTable } from '../state.ts';
import { checkRoomForTasks, openTask, report, requireAble } from '../tasks.ts';
import { useTurn } from './turns.ts';

const blow = {
  save: z.enum(SAVES),
  /** A number to reach, in place of the attacker's dice. */
  threshold: threshold.optional(),
  bonus: terms.bonus,
  disadvantage: terms.disadvantage,
  dire: z.boolean().default(false),
  /** How each attacker's blow is told. */
  words: z.record(id, ownWords).optional(),
};

function attack(
  table: MatrixTable,
  attacker: Character,
  targets: Character[],
  { save, threshold, bonus, disadvantage, dire, words }: z.output<z.ZodObject<typeof blow>>,
): void {
  const isOpposed = threshold === undefined && !table.setup.gentleFights;
  for (const target of targets) {
    const saving = sideFor(table, target.id, { test: { save }, bonus, disadvantage });
    openTask(table, {
      kind: 'call',
      sides: isOpposed ? [saving, blowOf(table.setup, attacker)] : [saving],
      aim: { kind: dire ? 'dire' : 'withstand', attacker: attacker.name },
      threshold: threshold ?? THRESHOLD,
      about: words?.[attacker.id] ?? '',
    });
  }
  useTurn(table, attacker.id);
  report(table, { fact: 'attacked', name: attacker.name, names: namesOf(targets) });
}

export const attackCommands = {
  attack: answer(
    'narrator',
    ['foes'],
    { attacker: id, targets: someCharacters, ...blow },
    (table, fields) => {
      const attacker = requireAble(table, fields.attacker);
      const targets = fields.targets.map((id) => requireAble(table, id));
      const bystander = targets.find((one) => !opponentsOf(table.play, attacker).includes(one));
      if (bystander) refuse(`${attacker.name} is not fighting against ${bystander.name}.`);
      checkRoomForTasks(table, targets.length);
      attack(table, attacker, targets, fields);
    },
  ),

  /** Every NPC that has yet to act attacks its usual target. */
  attackWithAll: answer('narrator', ['foes'], blow, (table, fields) => {
    const npcs = npcsToAct(table);
    if (!npcs.length) refuse('They have all acted this round.', 'expired');
    checkRoomForTasks(table, npcs.length);
    for (const npc of npcs) {
      const target = usualTarget(table.play, npc) ?? refuse(`${npc.name} has nobody to attack.`);
      attack(table, npc, [target], fields);
    }
  }),
};
