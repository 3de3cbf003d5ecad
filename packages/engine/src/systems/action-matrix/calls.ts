// Rolls that the narrator asks for, and the answers to them (M7, M9, M14).
import { z } from 'zod';
import { id } from '../../kernel/fields.ts';
import { known, refuse } from '../../kernel/refusal.ts';
import { about, PLAIN, sideFor, strikeAt } from './checks.ts';
import { declare } from './declaring.ts';
import { answer, characters, command, extras, terms, threshold } from './fields.ts';
import { checkRoom, close, open } from './matters.ts';
import { MIXED_RESULTS, THRESHOLD, type MixedResult } from './outcomes.ts';
import { testName } from './pool.ts';
import { characterIn } from './standing.ts';
import type { Aim } from './state.ts';
import { settleThreat } from './threats.ts';
import { attribute, set, tell } from './traces.ts';

const opposer = z.strictObject({ character: id, ...terms });

export const callCommands = {
  callRoll: command(
    'narrator',
    {
      characters,
      ...terms,
      threshold: threshold.default(THRESHOLD),
      /** M14 */
      dire: z.boolean().default(false),
      target: id.optional(),
      about,
    },
    (table, { characters, threshold, dire, target, about, ...terms }) => {
      if (dire && 'cell' in terms.test) refuse('A threat to take someone out is met with a save.');
      checkRoom(table, characters.length);
      const names = characters.map((id) => {
        const [side, character] = [sideFor(table, id, terms), characterIn(table.play, id)];
        const purpose = target ? strikeAt(table, character, terms.test, target) : PLAIN;
        const aim: Aim = dire ? { kind: 'dire' } : purpose.aim;
        open(table, { kind: 'call', sides: [side], aim, threshold, about: about || purpose.about });
        return character.name;
      });
      tell(table, { fact: 'rollCalled', names, test: testName(table.setup, terms.test) });
    },
  ),

  callOpposedRoll: command(
    'narrator',
    { actor: opposer, opponent: opposer, about },
    (table, { actor, opponent, about }) => {
      if (actor.character === opponent.character)
        refuse('An opposed roll takes two different characters.');
      checkRoom(table);
      const sides = [actor, opponent].map(({ character, ...terms }) =>
        sideFor(table, character, terms),
      );
      open(table, { kind: 'call', sides, aim: PLAIN.aim, threshold: THRESHOLD, about });
      const names = sides.map(({ character }) => characterIn(table.play, character).name);
      tell(table, { fact: 'rollOpposed', names });
    },
  ),

  answerCall: answer('anyone', ['call'], extras, (table, chosen, { matter, side: index }) => {
    const isTurn = matter.aim.kind === 'craft' || matter.aim.kind === 'strike';
    const side = declare(table, known(matter.sides[index]), chosen, isTurn);
    table.announce({ type: 'poolDeclared', matter: matter.id, index, side });
  }),

  /** An extra save is an offer, and a spell may be abandoned. */
  declineCall: answer('anyone', ['call'], {}, (table, _, { matter, who }) => {
    const { aim, cause, sides } = matter;
    if (aim.kind !== 'extraSave' && aim.kind !== 'craft')
      refuse('Only the narrator can call this roll off.');
    close(table, matter);
    if (aim.kind === 'craft')
      return tell(table, { fact: 'spellAbandoned', name: who, effect: aim.effect });
    tell(table, { fact: 'extraSaveDeclined', name: who });
    const character = characterIn(table.play, known(sides[0]).character);
    settleThreat(table, character, aim.first, aim.isNinthWound, cause);
  }),

  /** M7 */
  chooseMixedResult: answer(
    'anyone',
    ['mixed'],
    { choice: z.enum(Object.keys(MIXED_RESULTS) as MixedResult[]) },
    (table, { choice }, { matter, who }) => {
      const [character, result] = [characterIn(table.play, matter.character), known(matter.cause)];
      close(table, matter);
      table.announce({ type: 'mixedResultChosen', result, name: who, choice });
      if (choice === 'betterPlaced') attribute(table, result, set(table, character, choice, true));
    },
  ),
};
