import { createHash, createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { commitFor } from '../kernel/audience.ts';
import { decide } from '../kernel/decide.ts';
import { evolveState } from '../kernel/evolve.ts';
import { contests } from '../systems/contests/system.ts';
import { Game, NARRATOR } from '../testing/game.ts';
import { Audit } from './audit.ts';
import { facesOf, hashOf, keyedDice, keyOf } from './keys.ts';
import { Tally } from './tally.ts';
import { usualRange } from './usual-range.ts';

const SECRET = 'a secret for tests';

/** Wren and Bram at a table whose dice have keys. */
function keyedTable() {
  let { state } = new Game(contests, ['Wren', 'Bram']);
  const sealed = { type: 'diceSealed', next: hashOf(keyOf(SECRET, 0)) };
  const log = [{ id: 'sealing', seq: state.seq + 1, events: [['everyone', sealed]] }];
  state = evolveState(contests, state, log[0]);
  function send(actor, command) {
    const id = `command-${log.length}`;
    const dice = keyedDice(SECRET, state.seal.number, id);
    const decision = decide(contests, state, command, { actor, now: 0, dice });
    if (!decision.ok) return decision.refusal;
    state = decision.state;
    log.push({ id, ...decision.commit });
    return log.at(-1);
  }
  return {
    send,
    roll: (actor, notation, to) => send(actor, { type: 'rollNotation', notation, to }),
    seenBy: (seat) =>
      log.map(({ id, ...rest }) => ({ id, ...commitFor(state.campaign, seat, rest) })),
  };
}

function audited(log) {
  const audit = new Audit();
  return log.flatMap((commit) => audit.read(commit)).map(({ verdict, fault }) => fault ?? verdict);
}

it('checks a roll of any notation, and finds a changed total', () => {
  const { roll, seenBy } = keyedTable();
  const typed = ['d20+5 adv', '9d4r<3min3[fire] + 2d6ro1!>4', 'ceil(3d6/4) + max(d4, d6)/2'];
  const commits = typed.map((notation) => roll('s1', notation));
  expect(audited(seenBy('s2'))).toEqual(['checked', 'checked', 'checked']);
  commits[2].events[1][1].roll.total += 1;
  expect(audited(seenBy('s2'))[2]).toMatch(/does not follow from its faces/);
});

describe('keys', () => {
  const signed = (key, message) => createHmac('sha256', key).update(message).digest();

  it("are as docs/dice.md says, by Node's own hashes", () => {
    const key = signed(SECRET, '7').subarray(0, 18).toString('base64');
    const hash = createHash('sha256').update(key).digest().subarray(0, 24).toString('base64');
    expect([keyOf(SECRET, 7), hashOf(key)]).toEqual([key, hash]);
    expect(keyedDice(SECRET, 7, 'id').roll([20, 6])).toEqual([
      (signed(key, 'id 0 d20').readUInt32BE() % 20) + 1,
      (signed(key, 'id 1 d6').readUInt32BE() % 6) + 1,
    ]);
  });

  it('skip the numbers that would favour low faces', () => {
    // Without rejection, half of this die's rolls would fall in its lowest third.
    const [sides, nextFace] = [3 * 2 ** 30, facesOf('key', 'id')];
    const low = Array.from({ length: 3000 }, () => nextFace(sides)).filter(
      (face) => face <= 2 ** 30,
    );
    expect(low.length / 3000).toBeCloseTo(1 / 3, 1);
  });

  it('give even faces to a player who sends the same id every time', () => {
    const counts = Array(20).fill(0);
    for (let number = 0; number < 4000; number++)
      counts[keyedDice(SECRET, number, 'id').roll([20])[0] - 1]++;
    // The 99.9th percentile of chi-squared with 19 degrees of freedom.
    expect(counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(43.8);
  });

  it('are not used up or shown by a refusal, or by a command without dice', () => {
    const { send, roll } = keyedTable();
    roll('s1', 'banana');
    roll('s1', 'd6', ['nobody']);
    expect(JSON.stringify(send('s1', { type: 'say', text: 'Hello' }))).not.toMatch(/"key"|"next"/);
    expect(roll('s1', 'd6').events[0][1].key).toBe(keyOf(SECRET, 0));
  });
});

describe('the audit', () => {
  it.each(['4d6kh3 + 2', '10d2!', '4dF', '{d8, d6!}kh1 * 2', '-d%', '6d10>=7', '(d4+1)*3 random'])(
    'passes /roll %s',
    (notation) => {
      const { roll, seenBy } = keyedTable();
      roll('s1', notation);
      expect(audited(seenBy('s2'))).toEqual(['checked']);
    },
  );

  it('checks every draw of a commit with its one key', () => {
    const { send, seenBy } = keyedTable();
    const commit = send('s1', { type: 'rollTotals' });
    expect(JSON.stringify(commit).match(/"key"/g)).toHaveLength(1);
    expect(audited(seenBy('s2')).join()).toMatch(/^checked(,checked)+$/);
  });

  it("shows a hidden roll's key to its audience alone, and goes on past it", () => {
    const { roll, seenBy } = keyedTable();
    roll('s1', 'd20', [NARRATOR]);
    roll('s2', 'd20');
    expect(JSON.stringify(seenBy('s2'))).not.toContain(keyOf(SECRET, 0));
    expect(audited(seenBy('s2'))).toEqual(['hidden', 'checked']);
    expect(audited(seenBy(NARRATOR))).toEqual(['checked', 'checked']);
  });

  it.each([
    ['a face', ({ draw }) => (draw.faces[0] = (draw.faces[0] % 20) + 1), /but its key gives/],
    ['the die', ({ draw }) => (draw.dice[0] = 100), /but its key gives/],
    ['the id', ({ commit }) => (commit.id = 'another'), /but its key gives/],
    ['the total', ({ commit }) => (commit.events[1][1].roll.total += 1), /does not follow/],
    ['the lack of a key', ({ draw }) => delete draw.key, /has no key/],
    [
      'a key that fits the faces',
      ({ draw, commit }) =>
        Object.assign(draw, { key: 'x', faces: draw.dice.map(facesOf('x', commit.id)) }),
      /not the one that was promised/,
    ],
    ['the loss of a roll', ({ commit }) => (commit.events = []), /is missing/],
  ])('notices %s, and blames that roll alone', (_, edit, fault) => {
    const { roll, seenBy } = keyedTable();
    for (const seat of ['s1', 's2', 's1']) roll(seat, '3d20');
    const log = seenBy('s1');
    edit({ commit: log[2], draw: log[2].events[0][1] });
    expect(audited(log)).toEqual(['checked', expect.stringMatching(fault), 'checked']);
    expect(audited(log)[1]).toMatch(/^Roll 2 /);
  });

  it('leaves entered and older rolls unchecked', () => {
    const draw = (number, more) => ({
      id: 'id',
      events: [['everyone', { type: 'diceDrawn', number, dice: [6], faces: [6], ...more }]],
    });
    const [sealing] = keyedTable().seenBy('s1');
    expect(audited([draw(1), sealing, draw(2, { enteredFor: 'Wren' })])).toEqual([
      'older',
      'entered',
    ]);
  });
});

describe('the chart', () => {
  it('counts by whose dice they were, without lots, odd dice or hidden rolls', () => {
    const tally = new Tally();
    const read = (...events) =>
      tally.read({ seq: 1, events: events.map((event) => ['everyone', event]) });
    const draw = (dice, faces, whose, more) => ({ type: 'diceDrawn', dice, faces, whose, ...more });
    read(
      draw(
        [4, 4, 4, 7],
        [1, 4, 2, 7],
        [
          ['s1', 2],
          ['s2', 2],
        ],
      ),
      draw([4, 27720], [3, 9]),
      draw([4], [3], [['s1', 1]], { enteredFor: 'Wren' }),
      { type: 'rolledInSecret', dice: [4], faces: [1] },
      { type: 'seatHandedBack', from: 's1', to: 's3' },
      draw([4], [4], [['s3', 1]]),
      { type: 'seatRemoved', seat: 's2', name: 'Bram' },
    );
    expect(tally.counts({ s3: { name: 'Wren' } })).toEqual([
      { name: 'Wren', sides: 4, entered: false, counts: [1, 0, 0, 2] },
      { name: 'Bram', sides: 4, entered: false, counts: [0, 1, 0, 0] },
      { name: 'Wren', sides: 4, entered: true, counts: [0, 0, 1, 0] },
    ]);
  });

  it('shades the middle 95% of the binomial', () => {
    expect([usualRange(1, 1 / 6), usualRange(100, 1 / 2), usualRange(10_000, 1 / 2)]).toEqual([
      [0, 1],
      [40, 60],
      [4902, 5098],
    ]);
  });
});
