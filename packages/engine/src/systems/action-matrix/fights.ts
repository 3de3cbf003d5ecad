// M20
import { z } from 'zod';
import { found } from '../../campaign/cast.ts';
import { listed } from '../../campaign/names.ts';
import { id, optionalLine, wholeNumber } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { LIMITS } from '../../limits.ts';
import { endingOf } from '../../campaign/fight-ending.ts';
import { MOST, type Character } from './character.ts';
import { sideFor } from './checks.ts';
import { answer, characters, command, terms, threshold } from './fields.ts';
import { imposeDetail } from './lore.ts';
import { checkRoom, close, open, stillIn } from './matters.ts';
import { SAVES } from './matrix.ts';
import { THRESHOLD, type Outcome } from './outcomes.ts';
import { fighters, isDecided, opponentsOf, characterIn } from './standing.ts';
import type { Consequence, MatrixTable, Result } from './state.ts';
import { takeOut } from './threats.ts';
import { tell, useTurn } from './traces.ts';
import { harm } from './wounds.ts';

type Usual = Partial<Record<Outcome, Omit<Consequence, 'out'>>>;

const OF_A_STRIKE: Usual = {
  mixed: { hits: 1, detail: 'Left open' },
  success: { hits: 1, detail: '' },
  boon: { hits: 2, detail: '' },
};
const OF_A_SAVE: Usual = {
  failure: { hits: 1, detail: '' },
  mixed: { hits: 0, detail: 'Knocked off balance' },
};

export function proposeConsequence(
  table: MatrixTable,
  roller: Character,
  { id, aim, outcome }: Result,
): void {
  const [usual, victim] =
    aim.kind === 'strike' ? [OF_A_STRIKE[outcome], aim.target] : [OF_A_SAVE[outcome], roller.id];
  if (!usual) return;
  const proposed = { ...usual, out: false };
  open(table, { kind: 'consequence', character: roller.id, victim, proposed }, id);
}

const runningFight = ({ play }: MatrixTable) =>
  play.fight ?? refuse('There is no fight.', 'expired');

export const fightCommands = {
  startFight: command('narrator', { characters }, (table, { characters }) => {
    if (table.play.fight) refuse('A fight is running already.', 'expired');
    for (const id of characters) stillIn(table, id);
    const fight = { id: table.newId('f'), round: 1, fighters: characters, acted: [] };
    table.announce({ type: 'fightStarted', fight });
    if (isDecided(table.play)) refuse('A fight needs a foe, and someone to stand against them.');
  }),

  setFighting: command(
    'narrator',
    { character: id, fighting: z.boolean() },
    (table, { character, fighting }) => {
      const { name } = found(table.play.characters, character);
      const others = runningFight(table).fighters.filter((id) => id !== character);
      const changes = { fighters: fighting ? [...others, character] : others };
      table.announce({ type: 'fightChanged', changes });
      tell(table, 'override', `${name} ${fighting ? 'joins' : 'leaves'} the fight.`);
    },
  ),

  passTurn: answer('anyone', ['turn'], {}, (table, _, { character, who }) => {
    useTurn(table, character);
    tell(table, 'note', `${who} makes no roll this round.`);
  }),

  /** A foe's attack is a save by each of its targets. */
  attack: answer(
    'narrator',
    ['foes'],
    {
      attacker: id,
      targets: characters,
      save: z.enum(SAVES),
      threshold: threshold.default(THRESHOLD),
      bonus: terms.bonus,
      disadvantage: terms.disadvantage,
      dire: z.boolean().default(false),
    },
    (table, { attacker, targets, save, threshold, dire, ...modifiers }) => {
      const foe = stillIn(table, attacker);
      checkRoom(table, targets.length);
      const names = targets.map((id) => {
        const target = stillIn(table, id);
        if (!opponentsOf(table.play, foe).includes(target))
          refuse(`${foe.name} is not fighting against ${target.name}.`);
        open(table, {
          kind: 'call',
          sides: [sideFor(table, id, { test: { save }, ...modifiers })],
          aim: { kind: dire ? 'dire' : 'withstand' },
          threshold,
          about: `${foe.name} attacks`,
        });
        return target.name;
      });
      useTurn(table, attacker);
      tell(table, 'result', `${foe.name} attacks ${listed(names)}.`);
    },
  ),

  /** Whatever is left out is as the rules propose. */
  confirmConsequence: answer(
    'narrator',
    ['consequence'],
    {
      hits: wholeNumber('The harm', 0, MOST.hits).optional(),
      out: z.boolean().optional(),
      detail: optionalLine('The Detail', LIMITS.title).optional(),
    },
    (table, ruling, { matter }) => {
      const { proposed, cause } = matter;
      const { hits = proposed.hits, out = proposed.out, detail = proposed.detail } = ruling;
      const victim = characterIn(table.play, matter.victim);
      close(table, matter);
      if (hits !== proposed.hits || out !== proposed.out || !detail !== !proposed.detail)
        tell(table, 'override', `The narrator changes what happens to ${victim.name}.`);
      if (detail) imposeDetail(table, characterIn(table.play, matter.character), detail, cause);
      harm(table, victim, hits, cause);
      if (out) takeOut(table, victim, cause);
    },
  ),

  endRound: answer('narrator', ['foes'], {}, (table) => {
    table.announce({ type: 'roundStarted', round: runningFight(table).round + 1 });
  }),

  endFight: command('narrator', {}, (table) => {
    const standing = fighters(table.play).filter(({ out }) => !out);
    table.announce({ type: 'fightEnded', ending: endingOf(runningFight(table).round, standing) });
  }),
};
