import { known } from '../../../kernel/refusal.ts';
import { Game, NARRATOR, type AnyCommand } from '../../../testing/game.ts';
import { cellAt } from '../character/matrix.ts';
import type { ActionMatrix } from '../state.ts';
import { actionMatrix } from '../system.ts';

export const [PIP, BRAM] = ['s1', 's2'];

/** Pip's best cell: d10 d10 d10, with two stars. */
export const FIDDLE_SNEAKY = { cell: cellAt(3, 5) };
/** Pip's d4 and d2, with no star. */
export const ATTACK_BOLD = { cell: cellAt(0, 0) };
/** Bram's d8 and d10. */
export const AID_BOLD = { cell: cellAt(2, 0) };

/** Pip the burglar and Bram the knight, with an ogre that takes three hits. */
export class Cellar extends Game<ActionMatrix> {
  constructor(seed = 1) {
    super(actionMatrix, ['Pip', 'Bram'], seed);
    this.send(PIP, { type: 'takeReadyMade', name: 'Pip', readyMade: 'burglar' });
    this.send(BRAM, { type: 'takeReadyMade', name: 'Bram', readyMade: 'knight' });
    this.narrate({ type: 'addQuickNpcs', name: 'Ogre', dice: [8], toughness: 3 });
  }

  get pip() {
    return this.named('Pip');
  }

  get bram() {
    return this.named('Bram');
  }

  get ogre() {
    return this.named('Ogre');
  }

  get result() {
    return known(this.play.ledger.at(-1));
  }

  get asked() {
    return this.prompts.map(({ who, kind }) => `${who}: ${kind}`);
  }

  get journal() {
    return this.state.campaign.journal.map(
      ({ label, about, title }) => `${label}, ${about?.name ?? 'campaign'}: ${title}`,
    );
  }

  narrate(command: AnyCommand) {
    return this.send(NARRATOR, command);
  }

  /** Pip rolls from the sheet. */
  roll(faces: number[], fields: object = {}) {
    this.load(...faces).send(PIP, {
      type: 'makeRoll',
      character: this.pip.id,
      test: FIDDLE_SNEAKY,
      ...fields,
    });
    return this.result;
  }

  /** Answers the roll that a seat has been asked for. */
  rollCalled(seat: string, ...faces: number[]) {
    this.load(...faces).answer(seat, { type: 'answerCall' });
    return this.result;
  }

  confirm(changes: object = {}) {
    return this.answer(NARRATOR, { type: 'confirmConsequence', ...changes });
  }

  woundPip(times: number) {
    for (let wound = 0; wound < times; wound++)
      this.narrate({ type: 'wound', character: this.pip.id, choice: 'none' });
    return this;
  }

  fight() {
    this.narrate({ type: 'startFight', characters: Object.keys(this.play.characters) });
    return this;
  }

  /** Everyone passes, and the ogre goes for Pip's Reflexes. */
  ogreAttacks(terms: object = {}) {
    for (const { kind, seat } of this.prompts)
      if (kind === 'turn') this.answer(seat, { type: 'passTurn' });
    this.answer(NARRATOR, {
      type: 'attack',
      attacker: this.ogre.id,
      targets: [this.pip.id],
      save: 'reflexes',
      ...terms,
    });
    return this;
  }

  private named(wanted: string) {
    return known(Object.values(this.play.characters).find(({ name }) => name === wanted));
  }
}
