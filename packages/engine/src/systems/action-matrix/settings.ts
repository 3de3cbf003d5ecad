import { z } from 'zod';
import { line } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { MOST } from './character.ts';
import { allDiffer, command, points, sixDice } from './fields.ts';
import { SIZE } from './matrix.ts';
import { diceNamed, PARTS, type Setup } from './setup.ts';

const sixNames = (label: string) =>
  z
    .array(line(label, MOST.qualityName))
    .length(SIZE, 'There are always six actions and six approaches.');

const changes = z
  .strictObject({
    array: sixDice('The array').overwrite((dice) => dice.toSorted((a, b) => a - b)),
    actions: sixNames("An action's name"),
    approaches: sixNames("An approach's name"),
    starPoints: points('Starting star points'),
    gold: points('Starting gold'),
    skills: z.boolean(),
    gear: z.boolean(),
    spellcasting: z.boolean(),
    spellcrafting: z.boolean(),
    gentleFights: z.boolean(),
  })
  .partial();

const factsOf = (setup: Setup) => [
  `new characters are dealt ${diceNamed(setup.array)}`,
  `the actions are ${setup.actions.join(', ')}`,
  `the approaches are ${setup.approaches.join(', ')}`,
  `starting star points ${setup.starPoints}`,
  `starting gold ${setup.gold}`,
  `perilous fights ${setup.gentleFights ? 'off' : 'on'}`,
  ...PARTS.map((part) => `${part} ${setup[part] ? 'on' : 'off'}`),
];

export const settingCommands = {
  /** M1, M2, M10 and the optional parts. */
  changeSettings: command('narrator', { changes }, (table, { changes }) => {
    const [before, setup] = [factsOf(table.setup), { ...table.setup, ...changes }];
    if (!allDiffer([...setup.actions, ...setup.approaches].map((name) => name.toLowerCase())))
      refuse('Each action and approach needs a name of its own.');
    const news = factsOf(setup).filter((fact) => !before.includes(fact));
    if (!news.length) return;
    const note = `The narrator changes the table's rules: ${news.join('; ')}.`;
    table.announce({ type: 'setupChanged', changes, note });
  }),
};
