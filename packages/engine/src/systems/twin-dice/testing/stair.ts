import { known } from '../../../kernel/refusal.ts';
import { Game, NARRATOR, type AnyCommand } from '../../../testing/game.ts';
import type { TwinDice } from '../state.ts';
import { twinDice } from '../system.ts';

export const GOON = {
  name: 'Goon',
  dice: { action: 6, approach: 6 },
  harmLimit: 1,
  rows: {
    action: [
      { name: 'club', from: 4, to: 6 },
      { name: 'garrotte', from: 5, to: 6 },
    ],
    approach: [{ name: 'mean', from: 5, to: 6 }],
  },
};

export const LEAP = { action: 'finesse', approach: 'bold' };

/** Maud (d10, d8) in seat s1, Odo (d6, d6) in s2, and a goon. */
export class Stair extends Game<TwinDice> {
  constructor(seed = 1) {
    super(twinDice, ['Ann', 'Ben'], seed);
    this.send('s1', { type: 'makeCharacter', name: 'Maud', dice: { action: 10, approach: 8 } });
    this.send('s2', { type: 'makeCharacter', name: 'Odo', dice: { action: 6, approach: 6 } });
    this.narrate({ type: 'addNpcs', ...GOON });
  }

  sheet = (name: string) =>
    known(Object.values(this.play.characters).find((character) => character.name === name));
  id = (name: string) => this.sheet(name).id;
  narrate = (command: AnyCommand) => this.send(NARRATOR, command);
  rule = (command: AnyCommand) => this.answer(NARRATOR, command);
  refused = (command: AnyCommand) => this.refusal(NARRATOR, command).message;
  refusedRuling = (command: AnyCommand) =>
    this.refused({ ...command, prompt: this.promptFor(NARRATOR).id });

  get list() {
    return known(this.play.fight).list;
  }

  edit(name: string, edits: object) {
    this.narrate({ type: 'editCharacters', characters: [this.id(name)], edits });
    return this;
  }

  scratch(name: string, action: number[], approach: number[] = []) {
    return this.edit(name, { scratched: { action, approach } });
  }

  fight() {
    this.narrate({ type: 'startFight', characters: Object.keys(this.play.characters) });
    return this;
  }

  declare(seat: string, intent: string, target: string, terms: object = LEAP) {
    this.answer(seat, { type: 'declareAttempt', intent, target: this.id(target), terms });
    return this;
  }

  /** Maud and Odo attack the goon, who clubs Odo. Each pair is an action face and an approach face. */
  round(maud: number[], odo: number[], goon: number[]) {
    this.fight().declare('s1', 'wound', 'Goon').declare('s2', 'wound', 'Goon');
    this.load(...maud, ...odo, ...goon, 1, 1, 2).rule({ type: 'acceptDeclarations' });
    return this;
  }
}
