import { describe, expect, it } from 'vitest';
import { publicView } from '../../../assembly/autopilot.ts';
import { SeededRandom } from '../../../dice/seeded-random.ts';
import { stateFromView } from '../../../forecast/encounter.ts';
import { Simulation } from '../../../forecast/simulation.ts';
import { viewFor } from '../../../kernel/audience.ts';
import { AUTOPILOT } from '../../../kernel/state.ts';
import { NARRATOR } from '../../../testing/game.ts';
import { contests } from '../system.ts';
import { Docks } from '../testing/docks.ts';
import { autopilot } from './policy.ts';

const FOES = ['Orla', 'Krell', 'Gull'];
const pilot = (game, names, fields = { on: true }) =>
  game.narrate({ type: 'setAutopilot', characters: names.map(game.id), ...fields });
const answerOf = (game, seed = 1) =>
  autopilot.answer(publicView(game.state), game.promptFor(AUTOPILOT), new SeededRandom(seed));

function bidding(temperament = 'cunning', orla = 3, bram = 3) {
  const game = new Docks();
  // Two blows of a maul would fell Bram with or without the arrow, which cunning would not pay for.
  const characters = Object.keys(game.play.characters);
  game.narrate({ type: 'editCharacters', characters, edits: { weapons: ['w0-longbow'] } });
  game.begin().arrowAndDodge(orla, bram);
  pilot(game, ['Orla'], { on: true, temperament });
  return game;
}
const bidsOf = (game) => Array.from({ length: 200 }, (_, seed) => answerOf(game, seed).amount);

describe('C17 the autopilot', () => {
  it.each(['reckless', 'cautious', 'cunning'])(
    'G4 bids the same whatever is sealed against it, when %s',
    (temperament) => {
      const unsealed = bidsOf(bidding(temperament));
      for (const amount of [0, 1, 5, 12])
        expect(bidsOf(bidding(temperament).bid('Bram', amount))).toEqual(unsealed);
    },
  );

  it('G4 is handed no secrets', () => {
    const [low, high] = [0, 12].map((amount) => bidding().bid('Bram', amount).state);
    expect(low.secrets).not.toEqual(high.secrets);
    expect(publicView(low)).toEqual(publicView(high));
  });

  it('G4 a sealed bid does not move the forecast', () => {
    const forecast = (game) =>
      new Simulation(contests, stateFromView(contests, viewFor(game.state, NARRATOR)), 1).run(50)
        .forecast;
    for (const amount of [0, 12])
      expect(forecast(bidding().bid('Bram', amount))).toEqual(forecast(bidding()));
  });

  it('overpays when reckless, pays just enough when cautious, and mixes when cunning', () => {
    expect(Math.min(...bidsOf(bidding('reckless')))).toBe(3);
    expect(new Set(bidsOf(bidding('cautious')))).toEqual(new Set([1]));
    const cunning = bidsOf(bidding('cunning'));
    for (const amount of cunning)
      expect(cunning.filter((bid) => bid === amount).length).toBeLessThan(80);
  });

  it('jumps in at anything when reckless, and when cautious only to save its own skin', () => {
    const claimOf = (temperament, health) => {
      const game = new Docks().begin(['Wren', 'Orla', 'Krell']);
      game.edit('Orla', { health });
      pilot(game, FOES, { on: true, temperament });
      return game.names([answerOf(game.act('Wren', 'longbow', 'Orla')).claim])[0];
    };
    expect([claimOf('reckless', 12), claimOf('cautious', 12), claimOf('cautious', 5)]).toEqual([
      'Krell',
      undefined,
      'Orla',
    ]);
  });

  it.each(['fight', 'negotiation', 'race', 'heist', 'stealth'])(
    'plays a whole %s through ordinary commands, asking the narrator nothing',
    (kind) => {
      const game = new Docks();
      for (const name of ['Wren', 'Bram', 'Ilse'])
        game.narrate({ type: 'handCharacter', character: game.id(name), seat: NARRATOR });
      pilot(game, ['Wren', 'Bram', 'Ilse']);
      FOES.forEach((name, index) =>
        pilot(game, [name], { on: true, temperament: ['reckless', 'cautious', 'cunning'][index] }),
      );
      game.begin(undefined, { kind });
      for (let step = 0; step < 1000 && !game.contest.outcome; step++) {
        expect(game.prompts.map(({ seat }) => seat)).not.toContain(NARRATOR);
        game.answer(AUTOPILOT, answerOf(game, step));
      }
      expect(game.contest.outcome?.by).toBe('rout');
    },
  );

  it('leaves the narrator the foes that are not on it', () => {
    const game = new Docks().begin(['Wren', 'Orla', 'Krell']);
    pilot(game, ['Orla']);
    game.act('Wren', 'longbow', 'Orla');
    expect(game.prompts.map(({ seat, who }) => [seat, who])).toEqual([
      [NARRATOR, 'the narrator'],
      [AUTOPILOT, 'the autopilot'],
    ]);
  });

  it("G10 shares an absent player's answer with their party, and not with the narrator", () => {
    const game = new Docks().begin();
    pilot(game, ['Bram', ...FOES]);
    game.answer(AUTOPILOT, { type: 'passTurn' });
    while (game.contest.step.kind !== 'window') {
      const [prompt] = game.prompts;
      const move = autopilot.answer(publicView(game.state), prompt, new SeededRandom(1));
      game.answer(prompt.seat, move);
    }
    game.answer(AUTOPILOT, { type: 'answerWindow', claim: game.id('Bram') });
    const wrens = game.state.campaign.players[game.id('Wren')];
    expect(game.state.secrets[wrens].answers).toEqual({ [game.id('Bram')]: true });
    expect(game.seenBy(NARRATOR)).not.toContain('answersShared');
  });

  it('gives way when the narrator takes over, and undo does not bring it back', () => {
    const game = new Docks().begin();
    pilot(game, FOES);
    game.answer(AUTOPILOT, answerOf(game));
    pilot(game, ['Orla'], { on: false });
    game.undo();
    const { id: prompt, who } = game.promptFor(NARRATOR);
    expect(who).toBe('Orla');
    expect(game.refusal(AUTOPILOT, { type: 'passTurn', prompt }).code).toBe('forbidden');
    expect(game.story()).toContain('The narrator takes over Orla.');
  });

  it('can do nothing but answer its own prompts', () => {
    const game = bidding();
    const prompt = game.promptOf('Bram').id;
    for (const command of [
      { type: 'say', text: 'Hi' },
      { type: 'moveOn', prompt },
      { type: 'sealBid', prompt, amount: 0 },
    ])
      expect(game.refusal(AUTOPILOT, command).code).toBe('forbidden');
  });
});
