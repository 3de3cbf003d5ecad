import { describe, expect, it } from 'vitest';
import { Stair } from '../testing/stair.ts';

function resting(game = new Stair()) {
  game.narrate({ type: 'startDowntime', count: 2, unit: 'week' });
  return game;
}
const plan = (game, activity, change = null) => ({
  type: 'planActivity',
  character: game.id('Maud'),
  activity,
  change,
});
const proposal = (game) => ({
  type: 'propose',
  character: game.id('Maud'),
  topic: 'person',
  title: 'Old Hesk',
  text: 'A ferryman.',
});

describe('T11 downtime', () => {
  it('adds no note to a sheet that is full', () => {
    const game = resting();
    const approve = { type: 'approveActivity', note: 'Knows the tides' };
    for (let notes = game.sheet('Maud').notes.length; notes <= 40; notes++) {
      game.send('s1', plan(game, 'recover'));
      if (notes < 40) game.rule({ ...approve, note: `Note ${notes}` });
    }
    expect(game.refusedRuling(approve)).toBe('A sheet holds 40 notes.');
  });

  it('restores the faces that the narrator names', () => {
    const game = resting(new Stair().scratch('Maud', [3, 7], [4]));
    game.send('s1', plan(game, 'recover'));
    const approve = (action) => ({ type: 'approveActivity', restore: { action, approach: [] } });
    expect(game.refusedRuling(approve([5]))).toBe('Maud has no wound on 5.');
    game.rule(approve([7]));
    expect(game.sheet('Maud').scratched).toEqual({ action: [3], approach: [4] });
  });

  it('never brings back the dead', () => {
    const game = resting(new Stair().edit('Maud', { fate: 'dead' }));
    expect(game.refusal('s1', plan(game, 'recover')).message).toMatch(/Maud is dead/);
  });

  it('keeps a scratch on a lost face, which comes back with the face', () => {
    const game = resting(new Stair().scratch('Maud', [9]));
    for (const sides of [6, 12]) {
      game.send('s1', plan(game, 'train', { kind: 'action', sides }));
      game.rule({ type: 'approveActivity', note: `Drilled for a d${sides}` });
      expect(game.sheet('Maud')).toMatchObject({
        dice: { action: sides },
        scratched: { action: [9] },
      });
    }
    expect(game.sheet('Maud').notes).toHaveLength(2);
  });

  it('refuses a change of die that would kill', () => {
    const game = resting(new Stair().scratch('Maud', [3, 4, 5, 6]));
    const change = { kind: 'action', sides: 6 };
    expect(game.refusal('s1', plan(game, 'train', change)).message).toMatch(/and so dead/);
    game.send('s1', plan(game, 'train'));
    expect(game.refusedRuling({ type: 'approveActivity', change })).toMatch(/and so dead/);
  });
});

describe('T12 a proposal', () => {
  it('waits for downtime', () => {
    const game = new Stair();
    expect(game.refusal('s1', proposal(game)).message).toMatch(/wait for downtime/);
  });

  it.each([
    [{ type: 'acceptProposal' }, [{ text: 'A ferryman.', author: 'Ann', label: 'Canon' }]],
    [
      { type: 'acceptProposal', text: 'A smuggler.' },
      [{ title: 'Old Hesk', text: 'A smuggler.', label: 'Canon', amended: true }],
    ],
    [{ type: 'declineRequest' }, []],
  ])('answered with %j', (answer, journal) => {
    const game = resting();
    game.send('s1', proposal(game));
    expect(game.state.campaign.journal).toEqual([]);
    game.rule(answer);
    expect([game.state.campaign.journal, game.prompts]).toMatchObject([journal, []]);
  });
});
