import { systems } from '@riposte/engine/systems';
import { Game } from '@riposte/engine/testing';
import { describe, expect, it } from 'vitest';
import { systemNamed } from '../../tables/systems.ts';
import { narratorOf, serverWith } from '../../testing/people.ts';

const attributes = { brawn: 3, agility: 3, wisdom: 3, charm: 3 };

/** How each system makes Wren, fells her by an edit, and wounds her by a result, whose id it returns. */
const WAYS = {
  contests: {
    make: { type: 'takeReadyMade', readyMade: 'duellist' },
    fall: { health: 0 },
    wound(game, wren) {
      game.send('s0', { type: 'bringInSheets', sheets: [{ name: 'Orla', attributes }] });
      game
        .load(6, 1)
        .send('s0', game.system.fights.opening(Object.values(game.play.characters), game.play));
      game.answer('s0', { type: 'act', move: { kind: 'preset', preset: 'propose' } });
      const chain = game.play.fight.chain.id;
      game.send('s0', { type: 'amendLink', chain, link: 0, ruling: { target: wren, damage: 50 } });
      game.answer('s1', { type: 'answerWindow', claim: null });
      return chain;
    },
  },
  'twin-dice': {
    make: { type: 'makeCharacter', dice: { action: 10, approach: 8 } },
    fall: { fate: 'dead' },
    wound(game, wren) {
      game.send('s0', { type: 'giveHarm', character: wren, wounds: 1 });
      while (game.prompts.length) game.answer('s1', { type: 'throwDice' });
      return game.play.ledger.at(-1).id;
    },
  },
  'action-matrix': {
    make: { type: 'takeReadyMade', readyMade: 'burglar' },
    fall: { out: true },
    wound(game, wren) {
      game.send('s0', { type: 'wound', character: wren });
      game.load(1, 1, 1, 1, 1).answer('s1', { type: 'answerCall' });
      return game.play.ledger.at(-1).id;
    },
  },
};

function inSession(system) {
  const game = new Game(system, ['Wren']);
  game.send('s1', { ...WAYS[system.id].make, name: 'Wren' });
  game.send('s0', { type: 'startSession' });
  const [wren] = Object.keys(game.play.characters);
  return { game, wren, narrate: (command) => game.send('s0', command) };
}

async function recapOf(game) {
  const { api, campaign } = await narratorOf(await serverWith(), game);
  return api.recap(campaign, 1);
}

describe.each(systems)('a recap of $id', (system) => {
  const { fall, wound } = WAYS[system.id];

  it('gives the journal as it is now', async () => {
    const { game, narrate } = inSession(system);
    for (const title of ['A slip', 'The bell: cracked'])
      game.send('s1', { type: 'addEntry', title });
    narrate({ type: 'endSession' });
    const [slip, bell] = game.state.campaign.journal;
    narrate({ type: 'removeEntry', entry: slip.id });
    narrate({ type: 'editEntry', entry: bell.id, title: 'The bell: mended' });
    expect((await recapOf(game)).canon).toEqual(['Wren adds to the journal: The bell: mended']);
  });

  it('tells of someone who went down by an edit', async () => {
    const { game, wren, narrate } = inSession(system);
    narrate({ type: 'editCharacters', characters: [wren], edits: fall });
    expect((await recapOf(game)).wounds).toEqual([expect.stringMatching(/Wren is down\.$/)]);
  });

  it('leaves out a wound while its result is void, also once the session is over', async () => {
    const { game, wren, narrate } = inSession(system);
    const result = wound(game, wren);
    expect((await recapOf(game)).wounds).toEqual([expect.stringContaining('Wren')]);
    narrate({ type: 'endSession' });
    narrate({ type: 'voidResult', result });
    expect((await recapOf(game)).wounds).toEqual([]);
    game.undo();
    expect((await recapOf(game)).wounds).toHaveLength(1);
  });
});

it.each(['contests', 'twin-dice'])(
  'a recap of %s brings back a result that was restored',
  async (id) => {
    const { game, wren, narrate } = inSession(systemNamed(id));
    const result = WAYS[id].wound(game, wren);
    const { wounds } = await recapOf(game);
    for (const type of ['voidResult', 'rereadResult']) narrate({ type, result });
    expect((await recapOf(game)).wounds).toEqual(wounds);
  },
);

it('a recap of contests keeps a fall by an edit, and the end of a contest, when an earlier chain is voided', async () => {
  const { game, wren, narrate } = inSession(systemNamed('contests'));
  const result = WAYS.contests.wound(game, wren);
  narrate({
    type: 'editCharacters',
    characters: Object.keys(game.play.characters).slice(1),
    edits: { health: 0 },
  });
  narrate({ type: 'clearContest' });
  narrate({ type: 'voidResult', result });
  expect(await recapOf(game)).toMatchObject({
    contests: [expect.any(String), expect.stringContaining('Victory')],
    wounds: [expect.stringMatching(/Orla is down\.$/)],
  });
});

it('a recap of action-matrix follows a roll that is voided, restored and read again', async () => {
  const { game, wren, narrate } = inSession(systemNamed('action-matrix'));
  narrate({ type: 'addQuickNpcs', name: 'Ogre', dice: [8], toughness: 1 });
  const [, ogre] = Object.keys(game.play.characters);
  narrate({ type: 'startFight', characters: [wren, ogre] });
  game.load(9, 9, 9).answer('s1', { type: 'act', test: { cell: 23 }, target: ogre });
  const result = game.play.ledger.at(-1).id;
  game.answer('s0', { type: 'confirmConsequence' });
  const wounds = async () => (await recapOf(game)).wounds;
  expect(await wounds()).toEqual([expect.stringContaining('Ogre')]);
  narrate({ type: 'voidResult', result });
  expect(await wounds()).toEqual([]);
  narrate({ type: 'rereadResult', result });
  expect(await wounds()).toHaveLength(1);
  narrate({ type: 'rereadResult', result, outcome: 'failure' });
  expect(await wounds()).toEqual([]);
});

it('a recap of action-matrix gives a Detail that passed into Lore its present title', async () => {
  const { game, narrate } = inSession(systemNamed('action-matrix'));
  narrate({ type: 'addTruth', label: 'Detail', title: 'The well is dry' });
  const [{ id: entry }] = game.state.campaign.journal;
  narrate({ type: 'promoteDetail', entry });
  narrate({ type: 'editEntry', entry, title: 'The well is poisoned' });
  const { canon } = await recapOf(game);
  expect(canon).toContain('A Detail passes into Lore: The well is poisoned');
  expect(canon.join()).not.toContain('dry');
});
