import { describe, expect, it } from 'vitest';
import { storyVersion } from '#assembly';
import { castOf } from '#cast';
import { SeededRandom } from '#forecast';
import { decide, namesOf, passageOf, promptsOf, say } from '#kernel';
import { actionMatrix } from '../systems/action-matrix/system.ts';
import { contests } from '../systems/contests/system.ts';
import { systems } from '../systems/registry.ts';
import { Game, NARRATOR } from '../testing/game.ts';
import { randomMove } from '../testing/random-moves.ts';
import { SETTING_IDS, settingAt, settingFor, SHIPPED } from './index.ts';

const choose = (game, setting) => game.send(NARRATOR, { type: 'chooseSetting', setting });

function edit(game, change) {
  const setting = structuredClone(settingAt(game));
  change(setting.part);
  game.send(null, { type: 'keepSetting', seat: NARRATOR, yaml: '', setting });
}

it('swaps whole words, and keeps capitals and articles right', () => {
  const setup = { words: { wound: 'injury', armour: 'padding', 'level-headed': 'cool' } };
  expect(say(setup, 'A wound, an armour. Wound 2 is a constructor, unwound.')).toBe(
    'An injury, a padding. Injury 2 is a constructor, unwound.',
  );
  expect(say(setup, 'Level-headed')).toBe('Cool');
});

describe('switching, in Contests', () => {
  const listed = (game, list = 'weapons') => namesOf(game.state.setup[list]);
  const weapon = { attributes: ['charm'], die: 12, damage: 9 };

  it("keeps what anyone holds or could come back with, and the narrator's own weapons", () => {
    const game = new Game(contests, ['Wren']);
    for (const readyMade of ['scholar', 'breaker'])
      game.send('s1', { type: 'takeReadyMade', name: readyMade, readyMade });
    // The second one's maul waits for the narrator's nod.
    const [scholar] = castOf(game.play);
    game.send(NARRATOR, { type: 'takeReadyMade', name: 'Gone', readyMade: 'bulwark' });
    game.send(NARRATOR, { type: 'removeCharacters', characters: [castOf(game.play)[2].id] });
    game.send(NARRATOR, { type: 'saveWeapon', name: 'Blaster', ...weapon });
    const [sheet, version] = [
      contests.sheetOf(game.state, scholar.id),
      storyVersion(contests, game.state.setup),
    ];

    choose(game, 'space');
    expect(contests.sheetOf(game.state, scholar.id)).toEqual(sheet);
    expect(listed(game).slice(-3)).toEqual(['Maul', 'Broadsword', 'Crossbow']);
    expect(listed(game)).not.toContain('Rapier');
    expect(listed(game, 'spells').slice(8)).toEqual(['Star lance', 'Mirror', 'Knitbone']);
    expect(game.state.setup.weapons.filter(({ name }) => name === 'Blaster')).toMatchObject([
      weapon,
    ]);
    expect(storyVersion(contests, game.state.setup)).not.toBe(version);

    choose(game, 'mystery');
    choose(game, 'fantasy');
    expect(game.state.setup.weapons.slice(0, 8)).toEqual(contests.initial().setup.weapons);
    expect(listed(game).slice(8)).toEqual(['Blaster']);
    expect(game.refusal(NARRATOR, { type: 'chooseSetting', setting: 'fantasy' }).code).toBe(
      'expired',
    );
  });

  it('an edit changes only what was edited, and a reused key takes no weapon away', () => {
    const game = new Game(contests, ['Wren']);
    game.send('s1', { type: 'takeReadyMade', name: 'Wren', readyMade: 'duellist' });
    game.send(NARRATOR, { type: 'removeWeapon', weapon: 'w0-maul' });
    edit(game, ({ weapons }) => {
      weapons.dagger.damage = 5;
      weapons.rapier = { name: 'Whip', ...weapon };
    });
    expect(listed(game)).not.toContain('Maul');
    game.send(NARRATOR, { type: 'takeReadyMade', name: 'Bram', readyMade: 'duellist' });
    const carried = castOf(game.play).map(({ id }) =>
      contests
        .sheetOf(game.state, id)
        .weapons.map(({ name, damage }) => `${name} ${damage}`)
        .sort(),
    );
    expect(carried).toEqual([
      ['Dagger 5', 'Rapier 3'],
      ['Dagger 5', 'Whip 9'],
    ]);
  });
});

it('in Action Matrix says which rows attack and heal', () => {
  const game = new Game(actionMatrix, ['Wren']);
  game.send('s1', { type: 'takeReadyMade', name: 'Wren', readyMade: 'knight' });
  const [{ id }] = castOf(game.play);
  const treat = (row) =>
    game.refusal('s1', { type: 'makeRoll', character: id, test: { cell: 6 * row }, patient: id })
      .message;
  edit(game, (part) => Object.assign(part, { attacks: [5], heals: [2, 4] }));
  expect(treat(2)).toBe('Treating a wound takes Consider or Fiddle.');
  expect(treat(3)).toBe('Wren has no wound to treat.');
  edit(game, (part) => Object.assign(part, { heals: [] }));
  expect(treat(3)).toBe('Treating a wound is not a roll at this table.');

  game.send(NARRATOR, { type: 'addQuickNpcs', name: 'Ogre', dice: [6], toughness: 1 });
  game.send(NARRATOR, { type: 'startFight', characters: Object.keys(game.play.characters) });
  const { test } = actionMatrix.fights.answer(game.state, { kind: 'turn', character: id });
  expect(Math.floor(test.cell / 6)).toBe(4);
});

describe.each(systems)('$id', (system) => {
  it.each(SETTING_IDS)('takes each ready-made of %s', (id) => {
    const game = new Game(system, ['Wren']);
    if (id !== 'fantasy') choose(game, id);
    const keys = Object.keys(settingAt(game).part.readyMade);
    for (const readyMade of keys) game.send('s1', { type: 'takeReadyMade', name: 'A', readyMade });
    expect(castOf(game.play).length).toBeGreaterThanOrEqual(4);
    expect(
      game.refusal('s1', { type: 'takeReadyMade', name: 'A', readyMade: 'constructor' }).code,
    ).toBe('expired');
  });

  it('has the same numbers in every shipped setting, so that they are balanced alike', () => {
    const numbers = (id) => {
      const { bestiary } = system.foes(settingFor(system.id, SHIPPED[id]));
      const sheets = bestiary.flatMap(({ sheets }) => sheets);
      return sheets.map((sheet) => String(JSON.stringify(sheet).match(/\d+/g))).sort();
    };
    expect(numbers('space')).toEqual(numbers('fantasy'));
    expect(numbers('mystery')).toEqual(numbers('fantasy'));
  });

  it("uses no word that a setting replaces, in random play's story and prompts", async () => {
    const { randomPlayer } = await import(`../systems/${system.id}/testing/random-player.ts`);
    const ours = Object.keys(settingFor(system.id, SHIPPED.space).words).filter(
      // These have everyday meanings too.
      (word) => !['cast', 'folk', 'strong', 'clever', 'bold'].includes(word),
    );
    const game = new Game(system, ['Wren', 'Bram']);
    choose(game, 'space');
    const [chance, told] = [new SeededRandom(1), new Set()];
    let { state } = game;
    for (let step = 0; step < 1500; step++) {
      const [[actor, command]] = randomMove(system, randomPlayer, state, chance);
      if (command.type.endsWith('Setting')) continue;
      const decision = decide(system, state, command, { actor, now: step, dice: chance });
      if (!decision.ok) continue;
      ({ state } = decision);
      for (const { lead, text, befalls } of passageOf(system, decision.commit, state.setup).lines)
        told.add(`${lead} ${text} ${befalls}`);
      for (const { doing, label } of promptsOf(system, state)) told.add(`${doing} ${label}`);
    }
    expect(told.size).toBeGreaterThan(200);
    expect(
      [...told].filter((line) => new RegExp(`\\b(${ours.join('|')})\\b`, 'i').test(line)),
    ).toEqual([]);
  }, 120_000);
});
