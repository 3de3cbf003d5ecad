// Rolls for a neutral. The dice would give their numbers away, so they are rolled behind the screen.
import * as z from 'zod';
import { withSheets } from '#forecast';
import { commandsFor, id, known, refuse } from '#kernel';
import type { Shapes, State, System } from '#kernel';
import { requireCharacter } from '../campaign/actors.ts';
import { rollFor } from '../campaign/chat/talk.ts';
import { amendDossier, dossierOf, requirePerson } from '../campaign/people/entries.ts';
import type { Dossier, Met } from '../campaign/people/state.ts';
import { castOf } from '../cast/state.ts';
import { numbersIn } from '../prep/sheets.ts';
import { sheetsFor } from './sides.ts';

/** What someone could roll, worked out on a copy of the table at which they have their sheet. */
export function trialsOf(system: System, state: State, entry: Met, dossier: Dossier) {
  const rules = system.trials ?? refuse('This game has no rolls behind the screen.');
  if (entry.id in state.play.characters)
    refuse(`${entry.name} is in the cast now, and rolls in the open.`, 'expired');
  const sheet = known(sheetsFor({ system, state }, entry, dossier)[0]);
  const copy = withSheets(system, state, [sheet]);
  const character = known(castOf(copy.play).find(({ id }) => !(id in state.play.characters)));
  return {
    sheet,
    summary: rules.summary(character, copy),
    alone: rules.alone(character, copy),
    opposed: rules.opposed?.scores(character, copy) ?? [],
  };
}

function chosen<One extends { name: string }>(all: One[], name: string): One {
  return (
    all.find((one) => one.name === name) ??
    refuse('That roll is no longer on their sheet. Choose again.', 'expired')
  );
}

const choice = z.string().max(200);

export const trialCommands = {
  /** `trial` and `score` are names from `trialsOf`. With `tell`, the table hears how it went. */
  rollForNeutral: commandsFor<Shapes>().command(
    'narrator',
    {
      entry: id,
      trial: choice,
      against: z.strictObject({ character: id, score: choice }).optional(),
      tell: z.boolean().default(false),
    },
    (table, { entry, trial, against, tell }) => {
      const [{ system, state }, person] = [table, requirePerson(table, entry)];
      const { sheet, alone, opposed } = trialsOf(system, state, person, dossierOf(table, entry));
      const rival = against && requireCharacter(table, against.character);

      function opposedTrial() {
        const rules = system.trials?.opposed ?? refuse('This game has no opposed rolls.');
        if (system.isOut(known(rival))) refuse(`${known(rival).name} is out of play.`);
        const own = chosen(opposed, trial);
        const other = chosen(rules.scores(known(rival), state), known(against).score);
        const name = `${own.name}, against ${known(rival).name}'s ${other.name}`;
        return { name, notation: `${own.notation} - (${other.notation})`, read: rules.read };
      }
      const { name, notation, read } = rival ? opposedTrial() : chosen(alone, trial);

      // From their first roll the sheet is theirs, whatever they are called later.
      amendDossier(table, entry, { sheet: numbersIn(system, sheet) });
      let verdict!: ReturnType<typeof read>;
      rollFor(table, { notation, to: [] }, (total, faces) => {
        verdict = read(total, faces);
        return `${verdict.words}. ${person.name}'s ${name}`;
      });
      const who = { id: entry, name: person.name, ...(person.face && { face: person.face }) };
      const { outcome } = verdict;
      if (tell)
        table.announce({ type: 'trialTold', who, outcome, ...(rival && { against: rival.name }) });
    },
  ),
};
