import { describe, expect, it } from 'vitest';
import { NARRATOR } from '../../../testing/game.ts';
import { NO_COMBAT } from '../setup.ts';
import { AID_BOLD, ATTACK_BOLD, BRAM, Cellar, FIDDLE_SNEAKY, PIP } from '../testing/cellar.ts';

const answer = (game, seat, kind, command) =>
  game.send(seat, {
    ...command,
    prompt: game.prompts.find((one) => one.seat === seat && one.kind === kind).id,
  });

describe('a turn', () => {
  it.each([
    [FIDDLE_SNEAKY, ['Bram: turn']],
    [{ save: 'reflexes' }, ['Pip: turn', 'Bram: turn']],
  ])('M20 is used by a called check and not by a called save: %j', (test, asked) => {
    const game = new Cellar().fight();
    game.narrate({ type: 'callRoll', characters: [game.pip.id], test });
    const { id } = game.rollCalled(PIP, 5, 1, 1);
    expect(game.asked).toEqual(asked);
    game.narrate({ type: 'voidResult', result: id });
    expect(game.asked).toEqual(['Pip: turn', 'Bram: turn']);
  });

  it('M20 is used by beginning an opposed check, and not by opposing one', () => {
    const game = new Cellar().fight();
    const [actor, opponent] = [game.pip, game.bram].map(({ id }) => ({
      character: id,
      test: ATTACK_BOLD,
    }));
    game.narrate({ type: 'callOpposedRoll', actor, opponent });
    game.answer(PIP, { type: 'answerCall' });
    game.rollCalled(BRAM, 1, 1, 5);
    expect(game.asked).toEqual(['Bram: turn']);
  });

  it.each(['foe', 'ally'])("M20 of a player's %s is that player's, once a round", (role) => {
    const game = new Cellar();
    game.narrate({ type: 'editCharacters', characters: [game.pip.id], edits: { role } });
    expect(game.fight().asked).toEqual(['Pip: turn', 'Bram: turn']);
    game.roll([1, 1, 1], { target: role === 'foe' ? game.bram.id : game.ogre.id });
    expect(
      game.refusal(PIP, { type: 'makeRoll', character: game.pip.id, test: ATTACK_BOLD }).message,
    ).toBe('Pip has acted this round.');
  });
});

describe('the choice after a mixed result', () => {
  it("M7 waits through a foe's attack and the next turn", () => {
    const game = new Cellar().fight();
    game.roll([2, 1, 1]);
    game.ogreAttacks().load(9, 1);
    answer(game, PIP, 'call', { type: 'answerCall' });
    game.answer(NARRATOR, { type: 'endRound' });
    game.roll([1, 1, 1]);
    answer(game, PIP, 'mixed', { type: 'chooseMixedResult', choice: 'betterPlaced' });
    expect(game.pip.betterPlaced).toBe(true);
  });

  it('M7 is still theirs when they are down', () => {
    const game = new Cellar().woundPip(2).fight();
    game.roll([2, 1, 1]);
    expect([game.woundPip(1).pip.out, game.asked]).toEqual(['down', ['Pip: mixed', 'Bram: turn']]);
  });

  it('M7 lapses only when three newer ones wait', () => {
    const game = new Cellar();
    const rolls = [1, 2, 3, 4].map(() => game.roll([2, 1, 1]).id);
    expect(game.play.tasks.map(({ cause }) => cause)).toEqual(rolls.slice(1));
  });

  it.each([
    ['cost', 0],
    ['partway', 1],
  ])('M13 of a treatment, as "%s", leaves %i wounds', (choice, wounds) => {
    const game = new Cellar().woundPip(1);
    game.load(2, 1).send(BRAM, {
      type: 'makeRoll',
      character: game.bram.id,
      test: AID_BOLD,
      patient: game.pip.id,
    });
    game.answer(BRAM, { type: 'chooseMixedResult', choice });
    expect(game.pip.wounds).toHaveLength(wounds);
    game.narrate({ type: 'voidResult', result: game.result.id });
    expect(game.pip.wounds).toHaveLength(1);
  });
});

describe('those who have fallen', () => {
  it('M13 stay fallen through a rest, and out of the next fight', () => {
    const game = new Cellar().fight();
    game.narrate({ type: 'editCharacters', characters: [game.ogre.id], edits: { hits: 3 } });
    for (const type of ['endFight', 'rest']) game.narrate({ type });
    expect(
      game.refusal(NARRATOR, { type: 'startFight', characters: [game.pip.id, game.ogre.id] })
        .message,
    ).toBe('Ogre has been taken out.');
  });

  it('M21 cannot be asked to roll, and a roll that waits for them lapses', () => {
    const game = new Cellar().woundPip(2).fight();
    const call = { type: 'callRoll', characters: [game.pip.id], test: FIDDLE_SNEAKY };
    game.narrate(call);
    game.woundPip(1);
    expect([game.asked, game.refusal(NARRATOR, call).message]).toEqual([
      ['Bram: turn'],
      'Pip is down.',
    ]);
  });
});

it('M1 foes do not attack at a table with no combat', () => {
  const game = new Cellar();
  game.narrate({ type: 'changeSettings', changes: NO_COMBAT });
  expect(game.fight().ogreAttacks().story().at(-1)).toBe('Ogre opposes Pip.');
});

it('M17 an edit of gear does not put back a use spent meanwhile', () => {
  const game = new Cellar();
  const gear = {
    type: 'saveItem',
    character: game.pip.id,
    fields: { kind: 'gear', name: 'Oil', uses: 3 },
  };
  game.send(PIP, gear);
  const item = game.pip.kit.at(-1).id;
  game.send(PIP, { type: 'useGear', character: game.pip.id, item });
  expect(game.refusal(PIP, { ...gear, item, seen: { uses: 3 } }).code).toBe('expired');
});
