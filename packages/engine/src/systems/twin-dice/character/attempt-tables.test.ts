import { describe, expect, it } from 'vitest';
import { NPCS } from '../testing/random-player.ts';
import { GOON, Stair } from '../testing/stair.ts';
import { sheetOf } from './portable.ts';

const withActions = (...action) => ({ type: 'addNpcs', ...GOON, rows: { ...GOON.rows, action } });
const rollFor = (game, name) => game.narrate({ type: 'callAttempts', characters: [game.id(name)] });

describe('T10 an attempt table', () => {
  it.each([
    [[], /needs at least one action/],
    [[{ name: 'club', from: 4, to: 8 }], /"club", 4–8, is off the die: a d6 shows 1 to 6/],
    [[{ name: 'club', from: 0, to: 3 }], /off the die/],
    [[{ name: 'club', from: 5, to: 3 }], /runs backwards/],
    [[{ name: ' ', from: 1, to: 3 }], /name cannot be blank/],
  ])('with the actions %j is refused', (actions, reason) => {
    expect(new Stair().refused(withActions(...actions))).toMatch(reason);
  });

  it('shows players a row only once it has been used', () => {
    const game = new Stair();
    expect(game.seenBy('s1')).not.toMatch(/club|garrotte|mean/);
    game.round([1, 1], [1, 2], [1, 3]);
    expect(game.seenBy('s1')).toContain('club');
    expect(game.seenBy('s1')).not.toContain('garrotte');
    expect(game.seenBy('s0')).toContain('garrotte');
  });

  it('does not give away how many rows it has', () => {
    const [short, long] = [new Stair(), new Stair()];
    short.edit('Goon', { rows: { ...GOON.rows, action: [GOON.rows.action[0]] } });
    long.edit('Goon', { rows: GOON.rows });
    for (const game of [short, long]) rollFor(game.load(3, 3, 1, 1), 'Goon');
    expect(short.seenBy('s1')).toBe(long.seenBy('s1'));
  });

  it('uses every row about equally', () => {
    const game = new Stair();
    let clubs = 0;
    for (let rolled = 0; rolled < 400; rolled++) {
      rollFor(game, 'Goon');
      if (game.play.ledger.at(-1).action.row.name === 'club') clubs += 1;
    }
    expect(Math.abs(clubs - 200)).toBeLessThan(30);
  });

  it("decides T8 by the NPC's own ranges", () => {
    const game = new Stair().edit('Goon', { harmLimit: null });
    game.load(4, 5, 6).narrate({ type: 'giveHarm', character: game.id('Goon'), wounds: 6 });
    expect(game.sheet('Goon')).toMatchObject({ fate: 'dead', scratched: { action: [4, 5, 6] } });
  });

  it('travels with its NPC, who arrives unharmed, and stays secret', () => {
    const [from, to] = [new Stair().scratch('Maud', [7]), new Stair()];
    from.narrate({ type: 'giveHarm', character: from.id('Goon'), wounds: 1 });
    const sheets = ['Goon', 'Maud'].map((name) => sheetOf(from.state, from.id(name)));
    to.narrate({ type: 'bringInSheets', sheets });
    expect(sheetOf(to.state, to.id('Goon 2')).rows).toMatchObject(GOON.rows);
    expect([to.sheet('Goon 2').fate, to.sheet('Maud 2').scratched.action]).toEqual([null, [7]]);
    expect(to.seenBy('s1')).not.toContain('garrotte');
  });

  it('comes ready-made a dozen times, with goons that drop at the first harm', () => {
    const game = new Stair();
    for (const npc of NPCS) game.narrate({ type: 'addNpcs', ...npc });
    expect(Object.keys(game.play.characters)).toHaveLength(3 + 12);
    game.narrate({ type: 'giveHarm', character: game.id('Thug'), stress: 1 });
    expect(game.sheet('Thug').fate).toBe('dropped');
  });
});

describe("T10 in a player's copy of the campaign", () => {
  it.each([
    [[], 4],
    [[4, 5, 6], 3],
  ])('an NPC with no known rows and wounds on %j succeeds from %i, not always', (wounds, from) => {
    const game = new Stair();
    game.edit('Goon', {
      harmLimit: null,
      rows: withActions({ name: 'bite', from: 2, to: 6 }).rows,
    });
    game.scratch('Goon', wounds);
    game.state = { ...game.state, secrets: {} };
    game.send(null, { type: 'reopenCopy', seat: 's1', name: 'A copy' });
    expect(sheetOf(game.state, game.id('Goon')).rows).toMatchObject({
      action: [{ from, to: 6 }],
      approach: [{ from: 4, to: 6 }],
    });
  });
});
