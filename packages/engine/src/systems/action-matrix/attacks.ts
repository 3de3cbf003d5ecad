// An NPC attacks by making its targets save (M20), against its own dice (M21).
import { z } from 'zod';
import { id } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Character } from './character.ts';
import { sideFor } from './checks.ts';
import { answer, characters, terms, threshold } from './fields.ts';
import { checkRoom, open, stillIn } from './matters.ts';
import { SAVES } from './matrix.ts';
import { THRESHOLD } from './outcomes.ts';
import { bestAttack, plainTerms, prospectOf } from './pool.ts';
import { npcsToAct, opponentsOf, usualTarget } from './standing.ts';
import type { MatrixTable, Side } from './state.ts';
import { tell, useTurn } from './traces.ts';

const blow = {
  save: z.enum(SAVES),
  /** A number to reach, in place of the attacker's dice. */
  threshold: threshold.optional(),
  bonus: terms.bonus,
  disadvantage: terms.disadvantage,
  dire: z.boolean().default(false),
};

/** It comes declared, so that the narrator is not asked. */
function attackingSide(attacker: Character): Side {
  const test = bestAttack(attacker);
  const { pool, disadvantage } = prospectOf(attacker, plainTerms(test));
  const declared = { pool, disadvantage, using: [], lore: [], paid: [] };
  return { character: attacker.id, test, bonus: [], disadvantage: false, declared };
}

function attack(
  table: MatrixTable,
  attacker: Character,
  targets: Character[],
  { save, threshold, bonus, disadvantage, dire }: z.output<z.ZodObject<typeof blow>>,
): void {
  const isOpposed = threshold === undefined && !table.setup.gentleFights;
  for (const target of targets) {
    const saving = sideFor(table, target.id, { test: { save }, bonus, disadvantage });
    open(table, {
      kind: 'call',
      sides: isOpposed ? [saving, attackingSide(attacker)] : [saving],
      aim: { kind: dire ? 'dire' : 'withstand' },
      threshold: threshold ?? THRESHOLD,
      about: `${attacker.name} attacks`,
    });
  }
  useTurn(table, attacker.id);
  tell(table, { fact: 'attacked', name: attacker.name, names: targets.map(({ name }) => name) });
}

export const attackCommands = {
  attack: answer(
    'narrator',
    ['foes'],
    { attacker: id, targets: characters, ...blow },
    (table, fields) => {
      const attacker = stillIn(table, fields.attacker);
      const targets = fields.targets.map((id) => stillIn(table, id));
      const bystander = targets.find((one) => !opponentsOf(table.play, attacker).includes(one));
      if (bystander) refuse(`${attacker.name} is not fighting against ${bystander.name}.`);
      checkRoom(table, targets.length);
      attack(table, attacker, targets, fields);
    },
  ),

  /** Every NPC that has yet to act attacks its usual target. */
  attackWithAll: answer('narrator', ['foes'], blow, (table, fields) => {
    const npcs = npcsToAct(table.play);
    if (!npcs.length) refuse('They have all acted this round.', 'expired');
    checkRoom(table, npcs.length);
    for (const npc of npcs) {
      const target = usualTarget(table.play, npc) ?? refuse(`${npc.name} has nobody to attack.`);
      attack(table, npc, [target], fields);
    }
  }),
};
