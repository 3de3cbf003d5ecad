import { describe, expect, it } from 'vitest';
import { SeededRandom } from '../dice/seeded-random.ts';
import { openingFor } from '../forecast/sides.ts';
import { decide } from '../kernel/decide.ts';
import { AUTOPILOT } from '../kernel/state.ts';
import { defaultMove } from '../orders/deadline.ts';
import { randomPlayer as matrixPlayer } from '../systems/action-matrix/testing/random-player.ts';
import { randomPlayer as contestsPlayer } from '../systems/contests/testing/random-player.ts';
import { systems } from '../systems/registry.ts';
import { randomPlayer as twinPlayer } from '../systems/twin-dice/testing/random-player.ts';
import { exampleSheets } from '../testing/examples.ts';
import { Game, NARRATOR } from '../testing/game.ts';
import { randomMove } from '../testing/random-moves.ts';
import { isOnAutopilot } from './state.ts';

const PLAYERS = {
  contests: contestsPlayer,
  'twin-dice': twinPlayer,
  'action-matrix': matrixPlayer,
};
/** The kinds of question that a fight asks. The rest must get no answer, but for a roll. */
const OF_A_FIGHT = {
  contests: ['bid', 'claim', 'roll', 'support', 'turn', 'window'],
  'twin-dice': ['accept', 'declare', 'read', 'roll', 'roundOver'],
  'action-matrix': ['call', 'cells', 'consequence', 'foes', 'mixed', 'roll', 'turn'],
};

/** The example encounter, whose first character is Ann's and whose second is Ben's. */
class Encounter extends Game {
  constructor(system, seed = 1) {
    super(system, ['Ann', 'Ben'], seed);
    this.send(NARRATOR, { type: 'bringInSheets', sheets: exampleSheets(system.id) });
    this.ids = Object.keys(this.play.characters);
    [this.anns, this.bens] = this.ids;
    this.foes = this.ids.filter((id) => this.play.characters[id].role === 'foe');
    this.send(NARRATOR, { type: 'handCharacter', character: this.anns, seat: 's1' });
    this.send(NARRATOR, { type: 'handCharacter', character: this.bens, seat: 's2' });
    this.random = new SeededRandom(seed);
  }

  pilot(seat, characters, on = true) {
    this.send(seat, { type: 'setAutopilot', characters, on });
    return this;
  }

  begin() {
    this.send(NARRATOR, openingFor(this.system, this.play, this.ids));
    return this;
  }

  get awaited() {
    return this.prompts.filter(({ optional }) => !optional);
  }

  moveFor(prompt) {
    const move = defaultMove(this.system, this.state, prompt, this.random);
    return move && { ...move, prompt: prompt.id };
  }

  /** Plays every seat as the autopilot would, until `stop` says so or nobody is asked. Returns the prompts. */
  playOn(stop = () => false) {
    const asked = [];
    for (let prompt; (prompt = this.awaited[0]) && !stop(prompt); asked.push(prompt)) {
      expect(asked.length).toBeLessThan(2000);
      this.send(prompt.seat, this.moveFor(prompt));
    }
    return asked;
  }
}

describe.each(systems.filter(({ autopilot }) => autopilot))(
  'G10 the autopilot in $id',
  (system) => {
    it("has a legal answer to whatever a fight asks of any seat, and none to what it doesn't", () => {
      const answered = new Set();
      for (let seed = 1; seed <= 6; seed++) {
        const game = new Encounter(system, seed).begin();
        const { random } = game;
        for (let step = 0; step < 350; step++) {
          for (const prompt of game.prompts) {
            const move = game.moveFor(prompt);
            const isOfFight =
              game.play.fight !== null && OF_A_FIGHT[system.id].includes(prompt.kind);
            expect(move !== null, prompt.kind).toBe(isOfFight || prompt.kind === 'roll');
            if (!move) expect(prompt.seat).not.toBe(AUTOPILOT);
            if (!move || game.state.campaign.paused) continue;
            const context = { actor: prompt.seat, now: 0, dice: random };
            expect(decide(system, game.state, move, context).refusal, move.type).toBeUndefined();
            answered.add(prompt.kind);
          }
          const [next] = game.awaited;
          const characters = Object.keys(game.play.characters).filter(() => !random.oneIn(6));
          if (random.oneIn(15))
            game.attempt(NARRATOR, { type: 'setAutopilot', characters, on: random.oneIn(2) });
          else if (random.oneIn(40)) game.attempt(NARRATOR, { type: 'setRealDice', on: true });
          else if (next?.seat === AUTOPILOT && !random.oneIn(4))
            game.attempt(AUTOPILOT, game.moveFor(next));
          else game.attempt(...randomMove(system, PLAYERS[system.id], game.state, random)[0]);
        }
      }
      expect([...answered].sort()).toEqual(OF_A_FIGHT[system.id]);
    }, 120_000);

    it('runs a whole fight without the narrator once it has all the foes, real dice and all', () => {
      for (let seed = 1; seed <= 3; seed++) {
        const game = new Encounter(system, seed);
        game.send(NARRATOR, { type: 'setRealDice', on: true });
        const asked = game.pilot(NARRATOR, game.ids.slice(2)).begin().playOn();
        expect(new Set(asked.map(({ seat }) => seat))).toEqual(new Set(['s1', 's2', AUTOPILOT]));
        expect(game.play.ending ?? game.play.fight.outcome).toBeDefined();
      }
    });

    it('leaves the narrator in charge while one foe is theirs', () => {
      const game = new Encounter(system);
      game.pilot(NARRATOR, game.ids).pilot(NARRATOR, game.foes.slice(0, 1), false).begin();
      game.playOn(({ seat }) => seat === NARRATOR);
      expect(game.awaited[0].seat).toBe(NARRATOR);
    });

    it('takes a character from their player or the narrator, gives them back, and says so', () => {
      const game = new Encounter(system).begin();
      game.playOn(({ seat }) => seat === 's1');
      const { kind } = game.awaited[0];
      game.pilot('s1', [game.anns]);
      expect(game.prompts.map(({ seat }) => seat)).not.toContain('s1');
      game.pilot('s1', [game.anns], false);
      expect(game.promptFor('s1').kind).toBe(kind);
      game
        .pilot(NARRATOR, [game.anns])
        .pilot(NARRATOR, [game.anns])
        .pilot('s1', [game.anns], false);
      expect(game.story('s2').filter((line) => line.includes('autopilot'))).toEqual([
        'Ann puts Wren on autopilot.',
        'Ann takes Wren off autopilot.',
        'The narrator puts Wren on autopilot.',
        'Ann takes Wren off autopilot.',
      ]);
      for (const characters of [[game.anns], game.foes])
        expect(game.refusal('s2', { type: 'setAutopilot', characters, on: true }).code).toBe(
          'forbidden',
        );
    });

    it('lets go of a character who passes to someone else', () => {
      const game = new Encounter(system);
      game.pilot('s1', [game.anns]).pilot(NARRATOR, game.foes);
      for (const character of [game.anns, game.foes[0]]) {
        game.send(NARRATOR, { type: 'handCharacter', character, seat: 's2' });
        expect(isOnAutopilot(game.state, character)).toBe(false);
      }
    });

    it('makes the roll that waited for real dice', () => {
      const game = new Encounter(system);
      game.send(NARRATOR, { type: 'setRealDice', on: true });
      game.begin().playOn(({ kind, seat }) => kind === 'roll' && seat === 's1');
      game.pilot('s1', [game.anns]);
      expect(
        game.prompts.filter(({ character, kind }) => kind === 'roll' && character === game.anns),
      ).toEqual([]);
    });

    it("spends none of a player's things, money or stars", () => {
      const game = new Encounter(system);
      const fields = { name: 'Flask', ...(system.id === 'action-matrix' && { die: 12, uses: 2 }) };
      game.send(NARRATOR, { type: 'handOut', characters: [game.anns], fields, money: 5 });
      const owned = () => {
        const { kit, money, starPoints, gold } = game.play.characters[game.anns];
        return { kit, money, starPoints, gold };
      };
      const before = owned();
      game.pilot(NARRATOR, game.ids).begin().playOn();
      expect(owned()).toEqual(before);
    });

    it('leaves an undone move to the narrator, and then goes on', () => {
      const game = new Encounter(system);
      game.pilot(NARRATOR, game.ids).begin();
      game.playOn(() => game.state.undoable.at(-1) === game.state.seq && game.state.seq > 12);
      game.undo();
      expect(new Set(game.awaited.map(({ seat }) => seat))).toEqual(new Set([NARRATOR]));
      const [, ...rest] = game.playOn();
      expect(rest.map(({ seat }) => seat)).not.toContain(NARRATOR);
    });
  },
);
