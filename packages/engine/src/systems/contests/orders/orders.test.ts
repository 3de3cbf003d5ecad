import { describe, expect, it } from 'vitest';
import { SeededRandom } from '../../../dice/seeded-random.ts';
import { SHARED_SCREEN } from '../../../kernel/audience.ts';
import { deadlineOf } from '../../../orders/deadline.ts';
import { GRACE_MS, nextStandIn } from '../../../orders/stand-ins.ts';
import { waitedOn } from '../../../orders/waiting.ts';
import { standIn, standInOnce } from '../../../testing/by-post.ts';
import { NARRATOR } from '../../../testing/game.ts';
import { Docks } from '../testing/docks.ts';
import { DEFENCES, USUAL_ORDERS } from './orders.ts';

const HOUR = 3_600_000;
const longbowAt = (game, name) => ({
  type: 'act',
  move: { kind: 'attack', weapon: 'w0-longbow' },
  target: game.id(name),
});

function order(game, name, orders) {
  const character = game.id(name);
  game.send(game.seat(name), {
    type: 'giveOrders',
    character,
    orders: { ...USUAL_ORDERS, ...orders },
  });
}
const plan = (game, name, move) =>
  game.send(game.seat(name), { type: 'planMove', character: game.id(name), move });
const awaited = (game) =>
  waitedOn(game.system, game.state).map(({ who, kind }) => `${who}: ${kind}`);
const links = (game) =>
  game.chain.links.map(({ actor, preset, weapon }) => `${actor.name}: ${preset ?? weapon}`);

/** Orla acts first, then Bram, then Wren. */
function byPost(acting = ['Orla', 'Bram', 'Wren']) {
  const game = new Docks().begin(acting);
  game.narrate({ type: 'setPost', hours: 24 });
  return game;
}

describe('C31 standing orders', () => {
  it.each([
    [{ defence: 'defend' }, {}, ['Orla: Longbow', 'Bram: block']],
    [{}, {}, ['Orla: Longbow', 'Bram: Maul']],
    [{ defence: 'none' }, {}, ['Orla: Longbow']],
    [{ defence: 'none' }, { protect: ['Bram'] }, ['Orla: Longbow', 'Wren: block']],
  ])('meet an arrow at Bram: his %j and Wren’s %j give %j', (bram, wren, chain) => {
    const game = byPost();
    order(game, 'Bram', bram);
    order(game, 'Wren', { defence: 'defend', protect: (wren.protect ?? []).map(game.id) });
    game.act('Orla', 'longbow', 'Bram');
    expect(awaited(game)).toEqual([]);
    standIn(game);
    expect(links(game)).toEqual(chain);
    expect(game.chain.resolved).toBe(true);
    expect(game.story().filter((line) => line.endsWith('standing orders step in.'))).toHaveLength(
      chain.length - 1,
    );
  });

  it('protect a friend whatever their player has said about being asked', () => {
    const game = byPost();
    game.send('s1', { type: 'setAskLevel', level: 'self' });
    order(game, 'Bram', { defence: 'none' });
    order(game, 'Wren', { defence: 'defend', protect: [game.id('Bram')] });
    standIn(game.act('Orla', 'longbow', 'Bram'));
    expect(links(game)).toEqual(['Orla: Longbow', 'Wren: block']);
  });

  it('never bid over their limit', () => {
    const bidsUpTo = (most) =>
      Array.from({ length: 20 }, (_, seed) => {
        const game = byPost().arrowAndDodge(4, 3);
        order(game, 'Bram', { most });
        while (standInOnce(game, [], new SeededRandom(seed)));
        return game.chain.contests[0].contester.bid;
      });
    expect(Math.max(...bidsUpTo(0))).toBe(0);
    expect(Math.max(...bidsUpTo(2))).toBe(2);
    expect(Math.max(...bidsUpTo(12))).toBeGreaterThan(2);
  });

  it('answer at a live table only for someone who is looking away', () => {
    const game = new Docks().begin(['Orla', 'Bram']).act('Orla', 'longbow', 'Bram');
    expect(standInOnce(game, [NARRATOR])).toBeUndefined();
    game.send('s2', { type: 'lookAway', on: true });
    expect(standInOnce(game, [])).toBeUndefined();
    standIn(game, [NARRATOR]);
    expect(awaited(game)).toEqual(['Orla: bid']);
    expect(game.story()).toContain('Bram’s standing orders seal a bid.');
  });

  it('by post, leave a moment to someone who is there, but not for saying no', () => {
    const game = byPost().act('Orla', 'longbow', 'Bram');
    const present = ['s1', 's2'];
    const next = (attentive = present) =>
      nextStandIn(game.system, game.state, { present, attentive }, game.now);
    expect(next()).toMatchObject({ prompt: { seat: 's1' }, wait: 900 });
    standInOnce(game, ['s1', 's2']);
    expect(next()).toMatchObject({ prompt: { seat: 's2' }, wait: GRACE_MS });
    // A tab that has been left open holds nobody up.
    expect(next([])).toMatchObject({ prompt: { seat: 's2' }, wait: 900 });
  });

  it('are given only by the player, and only if they make sense', () => {
    const game = byPost();
    const give = (seat, orders) =>
      game.refusal(seat, { type: 'giveOrders', character: game.id('Bram'), orders }).code;
    expect([give(NARRATOR, USUAL_ORDERS), give('s1', USUAL_ORDERS)]).toEqual([
      'forbidden',
      'forbidden',
    ]);
    expect(give('s2', { ...USUAL_ORDERS, protect: ['c999'] })).toBe('expired');
    expect(give('s2', { ...USUAL_ORDERS, most: -1 })).toBe('malformed');
    expect(give('s2', null)).toBe('malformed');
  });

  it('G2 do not make again the move that the narrator has undone', () => {
    const game = byPost(['Orla', 'Bram', 'Krell']).act('Orla', 'longbow', 'Bram');
    standInOnce(game);
    game.undo();
    expect(standInOnce(game)).toBeUndefined();
    expect(awaited(game)).toEqual(['Bram: window']);
    expect(deadlineOf(game.state, game.promptOf('Bram'))).toBe(game.now + 24 * HOUR);
  });

  it('G4 twin games that differ in orders and plans look alike to all others until one acts', () => {
    const chance = new SeededRandom(7);
    const isShown = ({ events }) =>
      events.some(([, { type }]) => ['claimWon', 'bidsRevealed'].includes(type));
    let [compared, parted] = [0, 0];
    for (let round = 0; round < 60; round++) {
      const target = chance.pick(['Bram', 'Wren']);
      const twins = [0, 1].map(() => {
        const game = byPost(['Orla', 'Krell', 'Ilse', 'Bram', 'Wren']);
        const protect = chance.oneIn(2) ? [game.id('Wren')] : [];
        order(game, 'Bram', {
          defence: chance.pick(DEFENCES),
          protect,
          most: chance.between(0, 9),
        });
        plan(game, 'Bram', longbowAt(game, chance.pick(['Orla', 'Krell'])));
        return round % 2 ? game.act('Orla', 'longbow', target) : game.arrowAndDodge();
      });
      for (;;) {
        const [waits, others] = [[], [NARRATOR, SHARED_SCREEN]];
        for (const seat of others) expect(twins[0].seenBy(seat)).toBe(twins[1].seenBy(seat));
        // C19: teammates see an answer to a window once it is given, but never the orders.
        for (const game of twins) {
          expect(game.seenBy('s1')).not.toMatch(/"defence"|"plan"/);
          waits.push(
            nextStandIn(game.system, game.state, { present: [NARRATOR], attentive: [] }, game.now),
          );
        }
        expect(waits[0]).toEqual(waits[1]);
        compared++;
        const commits = twins.map((game) => standInOnce(game));
        if (commits.some((commit) => !commit || isShown(commit))) break;
      }
      parted += Number(twins[0].seenBy(NARRATOR) !== twins[1].seenBy(NARRATOR));
    }
    expect(compared).toBeGreaterThan(100);
    expect(parted).toBeGreaterThan(10);
  });
});

describe('G11 by post', () => {
  it('a planned move is made once, when the turn comes', () => {
    const game = byPost();
    plan(game, 'Bram', { ...longbowAt(game, 'Orla'), words: 'Looses from the rigging' });
    standIn(game.reply('Orla', { type: 'passTurn' }));
    expect(game.story()).toEqual(expect.arrayContaining(['Bram moves as planned.']));
    expect(game.sheet('Orla').health).toBe(8);
    expect(game.state.documents.s2.plans).toEqual({ [game.id('Bram')]: {} });
    expect(awaited(game)).toEqual(['Wren: turn']);
  });

  it('a plan that can no longer be made tells only its player why, and asks them', () => {
    const game = byPost(['Orla', 'Bram', 'Krell']);
    plan(game, 'Bram', longbowAt(game, 'Krell'));
    game.edit('Krell', { health: 0 });
    standIn(game.reply('Orla', { type: 'passTurn' }));
    expect(awaited(game)).toEqual(['Bram: turn']);
    expect(game.state.documents.s2.plans[game.id('Bram')]).toEqual({
      lapsed: 'Krell is already down.',
    });
    expect(game.seenBy(NARRATOR)).not.toContain('already down');
  });

  it('a plan is for one fight, and can only be a turn', () => {
    const game = byPost(['Orla', 'Bram']);
    const refusalOf = (move) =>
      game.refusal('s2', { type: 'planMove', character: game.id('Bram'), move }).message;
    for (const type of ['sealBid', 'moveOn', 'say'])
      expect(refusalOf({ type })).toBe('Only a turn can be planned.');
    plan(game, 'Bram', { type: 'passTurn' });
    game.narrate({ type: 'endFight', winner: null });
    standIn(game.begin(['Bram', 'Orla']));
    expect(awaited(game)).toEqual(['Bram: turn']);
  });

  it('a deadline makes the default move, not before, and not while the table is paused', () => {
    const game = byPost(['Bram', 'Orla']);
    const move = {
      type: 'standIn',
      prompt: game.promptOf('Bram').id,
      by: 'deadline',
      move: { type: 'passTurn' },
    };
    game.now += 23 * HOUR;
    expect(game.refusal(null, move).code).toBe('expired');
    game.send('s1', { type: 'pause' });
    game.now += 100 * HOUR;
    expect(standInOnce(game)).toBeUndefined();
    game.narrate({ type: 'resume' });
    expect(standInOnce(game)).toBeUndefined();
    game.now += HOUR;
    standInOnce(game);
    expect(game.story()).toContain('Time is up for Bram, so the autopilot moves.');
    expect(game.refusal(null, move).code).toBe('expired');
  });

  it('the table goes over to post and back in mid-chain, and a sealed bid stands', () => {
    const game = new Docks().begin(['Orla', 'Bram']).arrowAndDodge().bid('Bram', 5);
    game.narrate({ type: 'setPost', hours: 4 });
    standIn(game);
    expect(game.chain.contests[0].contester.bid).toBe(5);

    const other = byPost().act('Orla', 'longbow', 'Bram');
    other.narrate({ type: 'setPost' });
    expect(standInOnce(other, [NARRATOR])).toBeUndefined();
    expect(other.state.clock).toMatchObject({ length: 12_000, deadline: other.now + 12_000 });
  });
});
