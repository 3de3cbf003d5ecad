import { describe, expect, it } from 'vitest';
import { AUTOPILOT } from '../../../kernel/state.ts';
import { NARRATOR } from '../../../testing/game.ts';
import { isStanding } from '../fight/queries.ts';
import { Docks } from '../testing/docks.ts';

/** Orla's arrow hits Bram for 4. */
function hit(health = 12) {
  const game = new Docks();
  game.edit('Bram', { health });
  game.begin().act('Orla', 'longbow', 'Bram').letItHappen();
  const chain = game.chain.id;
  const rule = (ruling, link = 0) => game.narrate({ type: 'amendLink', chain, link, ruling });
  const bram = () => game.sheet('Bram');
  return { game, rule, bram, voidIt: () => game.narrate({ type: 'voidResult', result: chain }) };
}

const MOMENTS = [
  ['the latest chain', () => {}],
  ['an earlier chain', (game) => game.act('Gull', 'shove', 'Wren').letItHappen()],
  [
    'a chain of a contest that is over',
    (game) => {
      game.narrate({ type: 'endFight', winner: null });
      game.narrate({ type: 'clearContest' });
    },
  ],
];

describe.each(MOMENTS)('a ruling on %s', (_, moveOn) => {
  it('does not take again what was repaired by hand', () => {
    const { game, rule, bram } = hit();
    game.edit('Bram', { health: 12 });
    moveOn(game);
    rule({ condition: 'soaked' });
    expect(bram()).toMatchObject({ health: 12, conditions: ['soaked'] });
    rule({ damage: 5 });
    expect(bram().health).toBe(11);
    rule({ damage: 4, condition: '' });
    expect(bram()).toMatchObject({ health: 12, conditions: [] });
  });

  it('deals its damage though the attacker has been removed', () => {
    const { game, rule, bram } = hit();
    moveOn(game);
    game.narrate({ type: 'removeCharacters', characters: [game.id('Orla')] });
    rule({ damage: 5 });
    expect(bram().health).toBe(7);
  });

  it.each([
    ['a whole repair', 8, 8],
    ['half a repair', 6, 8],
    ['more harm', 1, 5],
    ['more than a repair', 11, 11],
  ])('is voided after %s by hand', (_, edited, health) => {
    const { game, bram, voidIt } = hit(8);
    game.edit('Bram', { health: edited });
    moveOn(game);
    voidIt();
    expect(bram().health).toBe(health);
  });

  it('takes nothing more from someone whom it felled with damage to spare', () => {
    const { game, rule, bram } = hit(2);
    game.edit('Bram', { health: 12 });
    moveOn(game);
    rule({ damage: 6 });
    expect(bram().health).toBe(12);
  });

  it('moves the damage to a new target', () => {
    const { game, rule, bram } = hit();
    moveOn(game);
    rule({ target: game.id('Ilse') });
    expect([bram().health, game.sheet('Ilse').health]).toEqual([12, 8]);
  });

  it('brings back a fallen target who was cleared away, but only if they now stand', () => {
    const { game, rule, bram } = hit(4);
    moveOn(game);
    game.narrate({ type: 'removeCharacters', characters: [game.id('Bram')] });
    rule({ damage: 5 });
    expect(game.play.removed).toHaveLength(1);
    rule({ damage: 3 });
    expect(bram().health).toBe(1);
  });
});

describe('an earlier chain', () => {
  it('is read again under another attribute, with the bids as they were paid', () => {
    const game = new Docks();
    game.edit('Bram', { attributes: { charm: 6 } });
    game.begin().arrowAndDodge(4, 3).bid('Orla', 2).bid('Bram', 1);
    const chain = game.chain.id;
    game.act('Gull', 'shove', 'Wren');
    const position = () => [game.sheet('Bram').health, game.entrant('Orla').energy, game.waiting];
    const [health, energy, waiting] = position();
    game.narrate({ type: 'amendLink', chain, link: 1, ruling: { attribute: 'charm' } });
    expect([health, position()]).toEqual([8, [12, energy, waiting]]);
    game.narrate({ type: 'voidResult', result: chain });
    expect(position()).toEqual([12, 12, waiting]);
  });

  it('refunds no energy into a later contest', () => {
    const game = new Docks().begin().arrowAndDodge(4, 3).bid('Orla', 2).bid('Bram', 1);
    const result = game.chain.id;
    game.narrate({ type: 'endFight', winner: null });
    game.begin().narrate({ type: 'voidResult', result });
    expect([game.sheet('Bram').health, game.entrant('Orla').energy]).toEqual([12, 12]);
  });

  it('does not count new armour as a repair', () => {
    const { game, bram, voidIt } = hit();
    game.edit('Bram', { armour: 4 });
    voidIt();
    expect(bram().health).toBe(16);
  });
});

it("leaves an undone move of the autopilot's to the narrator, and then goes on", () => {
  const game = new Docks().begin();
  game.narrate({ type: 'setAutopilot', characters: [game.id('Orla'), game.id('Gull')], on: true });
  game.answer(AUTOPILOT, { type: 'passTurn' });
  game.undo();
  expect(game.prompts).toMatchObject([{ who: 'Orla', seat: NARRATOR }]);
  game.answer(NARRATOR, { type: 'passTurn' });
  expect(game.prompts).toMatchObject([{ who: 'Gull', seat: AUTOPILOT }]);
});

describe('a hit that a later action healed', () => {
  function healed() {
    const { game, bram } = hit();
    const wound = game.chain.id;
    game.act('Gull', 'shove', 'Bram');
    game.narrate({ type: 'amendLink', chain: game.chain.id, link: 0, ruling: { healing: 4 } });
    const healing = game.letItHappen().chain.id;
    game.act('Bram', 'shove', 'Orla').letItHappen();
    const correct = (...steps) => steps.forEach(([type, result]) => game.narrate({ type, result }));
    return { game, bram, wound, healing, correct };
  }

  it('gives nothing back when voided, so a later hit still shows', () => {
    const { game, bram, wound, correct } = healed();
    game.act('Krell', 'longbow', 'Bram').letItHappen();
    correct(['voidResult', wound]);
    expect(bram().health).toBe(8);
  });

  it('is felt again without the healing, in whatever order it is voided and put back', () => {
    for (const order of [
      [0, 1, 2],
      [0, 2, 1],
      [2, 0, 1],
    ]) {
      const { bram, wound, healing, correct } = healed();
      const steps = [
        ['voidResult', wound],
        ['rereadResult', wound],
        ['voidResult', healing],
      ];
      correct(...order.map((index) => steps[index]));
      expect(bram().health, String(order)).toBe(8);
    }
  });
});

describe('the latest chain, voided and put back', () => {
  it('gives nobody a second turn', () => {
    const { game, voidIt } = hit();
    const result = game.chain.id;
    game.reply('Gull', { type: 'passTurn' });
    voidIt();
    game.narrate({ type: 'rereadResult', result });
    expect(game.waiting).toEqual(['Bram: turn']);
  });

  it('ends the contest that it ended, though everyone has rested since', () => {
    const game = new Docks();
    game.edit('Bram', { health: 1 });
    const result = game.begin(['Orla', 'Bram']).act('Orla', 'longbow', 'Bram').letItHappen()
      .chain.id;
    game.narrate({ type: 'rest' });
    for (const type of ['voidResult', 'rereadResult']) game.narrate({ type, result });
    expect(game.contest.outcome).toEqual({ winner: 'p2', by: 'rout' });
  });
});

it('a party whose last member turns out not to have fallen fights on', () => {
  const game = new Docks();
  game.edit('Gull', { health: 1 });
  game.begin(['Orla', 'Bram', 'Wren', 'Gull'], {}, [['Bram', 'Wren'], ['Orla'], ['Gull']]);
  const result = game.act('Orla', 'longbow', 'Gull').letItHappen().chain.id;
  game.act('Bram', 'shove', 'Orla').letItHappen();
  expect(game.contest.parties[2].out).toBe('routed');
  game.narrate({ type: 'voidResult', result });
  expect(isStanding(game.play, game.id('Gull'))).toBe(true);
});

it('a bid is refunded to someone who has been removed meanwhile', () => {
  const game = new Docks().begin().arrowAndDodge().bid('Orla', 3).bid('Bram', 0);
  const character = game.id('Orla');
  game.narrate({ type: 'removeCharacters', characters: [character] });
  game.narrate({ type: 'voidResult', result: game.chain.id });
  game.narrate({ type: 'restoreCharacter', character });
  expect(game.entrant('Orla').energy).toBe(12);
});

it('a duel that ended when one side was removed goes on once they are restored', () => {
  const game = new Docks().begin(['Orla', 'Wren']);
  const character = game.id('Wren');
  game.narrate({ type: 'removeCharacters', characters: [character] });
  expect(game.contest.outcome.winner).toBe('p2');
  game.narrate({ type: 'restoreCharacter', character });
  expect([game.contest.outcome, game.waiting]).toEqual([null, ['Orla: turn']]);
});
