// Rolls that the narrator asks for, and the answers to them (M7, M9, M14).
import * as z from 'zod';
import { characterIn } from '#cast';
import { id, known, ownWords, refuse, shape, someCharacters } from '#kernel';
import { affect } from '#ledger';
import { answer, command } from '../define-command.ts';
import type { Aim } from '../events.ts';
import { extras, mixedResult, terms, threshold } from '../fields.ts';
import { settleThreat } from '../harm/threats.ts';
import { heal } from '../harm/wounds.ts';
import { isAnAction } from '../queries.ts';
import { checkRoomForTasks, closeTask, openTask, report } from '../tasks.ts';
import { PLAIN, sideFor, strikeAt } from './checks.ts';
import { declare } from './declaring.ts';
import { THRESHOLD } from './outcomes.ts';

const opposer = shape({ character: id, ...terms });

export const callCommands = {
  callRoll: command(
    'narrator',
    {
      characters: someCharacters,
      ...terms,
      threshold: threshold.default(THRESHOLD),
      /** The save is against being taken out (M14). */
      dire: z.boolean().default(false),
      target: id.optional(),
      about: ownWords,
    },
    (table, { characters, threshold, dire, target, about, ...terms }) => {
      if (dire && 'cell' in terms.test) refuse('A threat to take someone out is met with a save.');
      checkRoomForTasks(table, characters.length);
      const names = characters.map((id) => {
        const [side, character] = [sideFor(table, id, terms), characterIn(table.play, id)];
        const purpose = target ? strikeAt(table, character, terms.test, target) : PLAIN;
        const aim: Aim = dire ? { kind: 'dire' } : purpose;
        openTask(table, { kind: 'call', sides: [side], aim, threshold, about });
        return character.name;
      });
      report(table, { fact: 'rollCalled', names, test: terms.test });
    },
  ),

  callOpposedRoll: command(
    'narrator',
    { actor: opposer, opponent: opposer, about: ownWords },
    (table, { actor, opponent, about }) => {
      if (actor.character === opponent.character)
        refuse('An opposed roll takes two different characters.');
      checkRoomForTasks(table);
      const sides = [actor, opponent].map(({ character, ...terms }) =>
        sideFor(table, character, terms),
      );
      openTask(table, { kind: 'call', sides, aim: PLAIN, threshold: THRESHOLD, about });
      const names = sides.map(({ character }) => characterIn(table.play, character).name);
      report(table, { fact: 'rollOpposed', names });
    },
  ),

  answerCall: answer('anyone', ['call'], extras, (table, chosen, { task, side: index }) => {
    const side = declare(table, known(task.sides[index]), chosen, isAnAction(task, index));
    table.announce({ type: 'poolDeclared', task: task.id, index, side });
  }),

  /** An extra save is an offer, and a spell may be abandoned. */
  declineCall: answer('anyone', ['call'], {}, (table, _, { task, who }) => {
    const { aim, cause, sides } = task;
    if (aim.kind !== 'extraSave' && aim.kind !== 'craft')
      refuse('Only the narrator can call this roll off.');
    closeTask(table, task);
    if (aim.kind === 'craft')
      return report(table, { fact: 'spellAbandoned', name: who, title: aim.effect });
    report(table, { fact: 'extraSaveDeclined', name: who });
    const character = characterIn(table.play, known(sides[0]).character);
    settleThreat(table, character, aim.first, aim.isNinthWound, cause);
  }),

  chooseMixedResult: answer(
    'anyone',
    ['mixed'],
    { choice: mixedResult },
    (table, { choice }, { task, who }) => {
      const result = known(task.cause);
      closeTask(table, task);
      table.announce({ type: 'mixedResultChosen', result, name: who, choice });
      if (choice === 'betterPlaced')
        affect(table, result, { character: task.character, field: choice, to: true });
      const patient = table.play.characters[task.patient ?? ''];
      if (choice === 'cost' && patient) heal(table, patient, result);
    },
  ),
};
