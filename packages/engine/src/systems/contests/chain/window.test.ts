import { describe, expect, it } from 'vitest';
import { viewFor } from '../../../kernel/audience.ts';
import { NARRATOR } from '../../../testing/game.ts';
import { Docks } from '../testing/docks.ts';

// Ranks: Wren 1, Ilse 2, Krell 3, Bram 4, Gull 5, Orla 6.
const arrow = (game = new Docks()) => game.begin().act('Orla', 'longbow', 'Bram');

describe('C11 claims', () => {
  it('go to the lowest rank number, whoever tapped first', () => {
    const game = arrow().claim('Bram').claim('Ilse');
    expect(game.waiting).toEqual(['Wren: window']);
    expect(game.pass('Wren').waiting).toEqual(['Ilse: claim']);
    expect(game.contest.ready).toHaveLength(5);
  });

  it('reopen the window for those who had not passed when the claimant backs out', () => {
    const game = arrow()
      .claim('Bram')
      .pass('Wren')
      .claim('Ilse')
      .reply('Ilse', { type: 'backOut' });
    expect(game.waiting).toEqual(['Bram: window']);
    expect(game.names(game.contest.ready)).toContain('Ilse');
  });

  it('give the action back when the narrator refuses an interruption', () => {
    const game = arrow().pass('Wren').interrupt('Ilse', 'taunt');
    game.narrate({ type: 'refuseLink', chain: game.chain.id, link: 1 });
    expect(game.waiting).toEqual(['Bram: window']);
    expect(game.names(game.contest.ready)).toEqual(['Wren', 'Ilse', 'Krell', 'Bram', 'Gull']);
  });

  it('aim at the contested character unless they name another', () => {
    const game = arrow().interrupt('Wren', 'dagger').interrupt('Ilse', 'dagger', 'Gull');
    expect(game.chain.links.map(({ target }) => target.name)).toEqual(['Bram', 'Orla', 'Gull']);
  });
});

describe('C19 the window', () => {
  it('closes as soon as nobody undecided outranks the best claim', () => {
    expect(arrow().claim('Wren').waiting).toEqual(['Wren: claim']);
  });

  it('is skipped when there is nobody to ask', () => {
    const game = new Docks()
      .begin(['Wren', 'Orla'])
      .reply('Wren', { type: 'passTurn' })
      .act('Orla', 'longbow', 'Wren');
    expect(game.sheet('Wren').health).toBe(8);
  });

  it('shows an answer to teammates, and only that it was given to the narrator', () => {
    const [claimed, passed] = [arrow().claim('Bram'), arrow().pass('Bram')];
    expect(viewFor(claimed.state, 's1').secrets.s1.answers).toEqual({ [claimed.id('Bram')]: true });
    expect(claimed.seenBy(NARRATOR)).toBe(passed.seenBy(NARRATOR));
  });

  it("keeps a foe's claim from the players", () => {
    expect(arrow().claim('Gull').seenBy('s1')).toBe(arrow().pass('Gull').seenBy('s1'));
  });
});

describe('C20 the clock', () => {
  it('passes for the undecided after 12 seconds, but never for the target', () => {
    const game = arrow();
    expect(game.state.clock.deadline).toBe(game.now + 12_000);
    expect(game.refusal(null, { type: 'timeUp', key: game.state.clock.key }).code).toBe('expired');
    game.timeUp();
    expect(game.waiting).toEqual(['Bram: window']);
    expect(game.state.clock).toBeNull();
  });

  it('G9 stands still while the table is paused or the narrator holds it', () => {
    const game = arrow();
    game.now += 5000;
    game.send('s3', { type: 'pause' });
    game.now += 60_000;
    game.narrate({ type: 'holdClock', key: game.state.clock.key, held: true });
    game.narrate({ type: 'resume' });
    expect(game.state.clock).toMatchObject({ deadline: null, left: 7000 });
    game.narrate({ type: 'holdClock', key: game.state.clock.key, held: false });
    expect(game.state.clock.deadline).toBe(game.now + 7000);
  });

  it('can be turned off', () => {
    const game = arrow();
    game.narrate({ type: 'setWindowSeconds', seconds: 0 });
    expect(game.state.clock).toBeNull();
  });

  it('lets the narrator move every step on', () => {
    const game = new Docks().begin(['Bram', 'Wren', 'Ilse', 'Orla']);
    const moveOn = (name) => game.narrate({ type: 'moveOn', prompt: game.promptOf(name).id });
    moveOn('Bram');
    game.edit('Wren', { supported: true });
    game.act('Wren', 'dagger', 'Orla').claim('Ilse').pass('Orla');
    moveOn('Ilse');
    game.act('Ilse', 'dagger', 'Orla').interrupt('Orla', 'dodge');
    moveOn('Ilse');
    expect(
      game
        .story()
        .filter((line) => line.startsWith('The narrator'))
        .slice(-4),
    ).toEqual([
      'The narrator skips Bram.',
      'The narrator changes Wren: supported.',
      'The narrator cancels the interruption by Ilse.',
      'The narrator enters a bid of 0 for Ilse.',
    ]);
    expect(game.waiting).toEqual(['Orla: bid']);
  });
});

describe('C21 fewer prompts', () => {
  function quiet(level) {
    const game = new Docks();
    for (const seat of ['s1', 's2', 's3']) game.send(seat, { type: 'setAskLevel', level });
    return game;
  }

  it('still asks the target, whom the clock never passes, and lets the others claim', () => {
    const game = arrow(quiet('self'));
    expect(game.waiting).toEqual(['Bram: window']);
    expect(game.state.clock).toBeNull();
    expect(game.claim('Wren').waiting).toEqual(['Wren: claim']);
  });

  it('asks a party when one of it is targeted', () => {
    expect(arrow(quiet('party')).waiting).toHaveLength(3);
    expect(quiet('party').begin().act('Orla', 'support', 'Gull').waiting).toEqual(['Gull: turn']);
  });

  it('always asks about a hostile action with no target', () => {
    expect(quiet('self').begin().act('Orla', 'propose').waiting).toHaveLength(3);
  });

  it("asks the narrator once for all foes, and only about other parties' actions", () => {
    const game = arrow();
    expect(game.promptFor(NARRATOR).optional).toBe(true);
    game.interrupt('Wren', 'block');
    expect(game.names(game.promptFor(NARRATOR).characters)).toEqual(['Krell', 'Gull']);
    expect(game.waiting).toContain('the narrator: window');
  });
});

it("C20 moving on passes for the players, and leaves the narrator's own to answer", () => {
  const game = new Docks().begin(['Wren', 'Bram', 'Orla']).act('Wren', 'shove', 'Orla');
  game.narrate({ type: 'moveOn', prompt: game.promptOf('Bram').id });
  expect(game.waiting).toEqual(['the narrator: window']);
});
