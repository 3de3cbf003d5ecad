import { describe, expect, it } from 'vitest';
import { readVectors } from '../../../testing/vectors.ts';
import { describeResult } from '../story.ts';
import { Docks } from '../testing/docks.ts';

const CAST = ['Orla', 'Bram', 'Krell', 'Wren', 'Gull', 'Ilse'];

describe('C13 a chain', () => {
  it.each(readVectors('contests-chains'))(
    'of $links links resolves to $succeeded (%#)',
    ({ links, contests, succeeded }) => {
      const game = new Docks().begin(CAST).act('Orla', 'shove', 'Bram');
      for (const name of CAST.slice(1, links)) game.interrupt(name, 'shove');
      game.load(...Array(10).fill(3)).letItHappen();
      for (const { actor, contester, winner } of contests) {
        expect(game.waiting).toEqual([`${CAST[actor]}: bid`, `${CAST[contester]}: bid`]);
        for (const link of [actor, contester]) game.bid(CAST[link], link === winner ? 1 : 0);
      }
      expect(game.chain.resolved).toBe(true);
      expect(game.fates.flatMap((fate, link) => (fate === 'succeeded' ? [link] : []))).toEqual(
        succeeded,
      );
    },
  );

  it('tells of someone who stops a friend as acting against them', () => {
    const game = new Docks().begin(CAST).act('Orla', 'shove', 'Bram').interrupt('Krell', 'shove');
    const { links, contests } = game.chain;
    expect(describeResult({ id: 'k', kind: 'chain', links, contests }, {}).text).toContain(
      'Krell, acting against Orla,',
    );
  });

  it('voids the link of someone who goes down, so that its contester succeeds unopposed', () => {
    const game = new Docks().begin();
    game.edit('Orla', { health: 5 });
    game
      .act('Orla', 'longbow', 'Bram')
      .interrupt('Bram', 'dodge')
      .interrupt('Krell', 'shove')
      .interrupt('Gull', 'taunt', 'Wren');
    game
      .interrupt('Wren', 'maul', 'Orla')
      .letItHappen()
      .bid('Wren', 12)
      .bid('Gull', 0)
      .bid('Bram', 12)
      .bid('Krell', 0);
    expect(game.fates).toEqual(['void', 'succeeded', 'foiled', 'foiled', 'succeeded']);
    expect(game.sheet('Bram').health).toBe(12);
    expect(game.story()).toContain('Wren succeeds. Orla takes 5 and is down.');
  });

  it("C14 rolls the weapon's die, and armour does not reduce the damage", () => {
    const game = new Docks().begin();
    game.edit('Bram', { armour: 6 });
    game.act('Orla', 'maul', 'Bram').interrupt('Bram', 'dagger').letItHappen();
    expect(game.chain.contests[0]).toMatchObject({
      actor: { die: 4, attribute: 'brawn' },
      contester: { die: 10, attribute: 'agility' },
    });
    game.bid('Orla', 12).bid('Bram', 0);
    expect([game.sheet('Bram').health, game.sheet('Orla').health]).toEqual([12, 12]);
  });

  it('C14 uses the better of Brawn and Agility for bare hands', () => {
    const game = new Docks().begin();
    game.edit('Orla', { attributes: { agility: 5 } });
    expect(game.act('Orla', 'hands', 'Bram').chain.links[0]).toMatchObject({
      attribute: 'agility',
      damage: 1,
    });
  });
});

describe('C16 support and taunt', () => {
  it('takes the lower of two dice first, then offers one new die, and ends with that contest', () => {
    const game = new Docks().begin(['Gull', 'Ilse', 'Orla', 'Bram']);
    game.act('Gull', 'taunt', 'Bram').letItHappen().act('Ilse', 'support', 'Bram').letItHappen();
    game.act('Orla', 'longbow', 'Bram').load(4, 6, 2).interrupt('Bram', 'dodge');
    expect(game.chain.contests[0].contester).toMatchObject({ faces: [6, 2], face: 2 });
    expect(game.waiting).toEqual(['Bram: support']);
    game.load(1).reply('Bram', { type: 'useSupport', reroll: true });
    expect(game.chain.contests[0].contester.face).toBe(1);
    game.bid('Bram', 0).bid('Orla', 0);
    expect(game.entrant('Bram')).toMatchObject({ supported: false, taunted: false });
  });

  it('has the higher rank number choose first', () => {
    const game = new Docks().begin();
    for (const name of ['Orla', 'Bram']) game.edit(name, { supported: true });
    expect(game.arrowAndDodge().waiting).toEqual(['Orla: support']);
    expect(game.reply('Orla', { type: 'useSupport', reroll: false }).waiting).toEqual([
      'Bram: support',
    ]);
  });
});
