// Setting up a complex contest, and coming and going (C8).
import { z } from 'zod';
import { controlled, found } from '../../campaign/cast.ts';
import { distinctName } from '../../campaign/names.ts';
import { distinctIds, id, line, optionalLine, wholeNumber } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { LIMITS } from '../../limits.ts';
import { isDown, MOST, type Character } from './character.ts';
import { command } from './fields.ts';
import { CONTESTS, type ContestKind } from './presets.ts';
import { runningContest } from './standing.ts';
import type { Contest, ContestsTable, Entrant, Party, PartyId, Terms } from './state.ts';

export function contestInPlay(table: ContestsTable): Contest {
  return runningContest(table.play) ?? refuse('No contest is running.', 'expired');
}

export function partyInPlay(contest: Contest, partyId: PartyId): Party {
  return (
    contest.parties.find(({ id, out }) => id === partyId && !out) ??
    refuse('That party is not in the contest.', 'expired')
  );
}

function entrantFor({ baseEnergy }: Character, party: PartyId, from: number): Entrant {
  return { party, energy: baseEnergy, from, withdrawn: false, supported: false, taunted: false };
}

/** A latecomer enters at the next round, and someone who withdrew returns with the energy they left with. */
export function admit(table: ContestsTable, character: Character, partyId: PartyId): void {
  const contest = contestInPlay(table);
  const party = partyInPlay(contest, partyId);
  const earlier = contest.entrants[character.id];
  if (earlier && !earlier.withdrawn) refuse(`${character.name} is already in the contest.`);
  const entrant = {
    ...entrantFor(character, party.id, contest.round + 1),
    ...(earlier && {
      energy: earlier.energy,
      supported: earlier.supported,
      taunted: earlier.taunted,
    }),
  };
  table.announce({
    type: 'entered',
    character: character.id,
    name: character.name,
    entrant,
    party: party.name,
  });
}

const termFields = {
  kind: z.enum(Object.keys(CONTESTS) as ContestKind[]),
  title: optionalLine('The title', LIMITS.title).default(''),
  stakes: optionalLine('What is at stake', LIMITS.phrase).default(''),
  pressure: wholeNumber('Pressure', 0, MOST.pressure).optional(),
};

function termsFrom({
  kind,
  title,
  stakes,
  pressure,
}: z.output<z.ZodObject<typeof termFields>>): Terms {
  const preset = CONTESTS[kind];
  return {
    kind,
    title: title || preset.label,
    stakes: stakes || preset.stakes,
    pressure: pressure ?? preset.pressure,
  };
}

const lineUp = z
  .array(
    z.strictObject({
      name: line("A party's name", LIMITS.name),
      members: distinctIds(LIMITS.characters),
    }),
  )
  .min(2, 'A contest needs at least two parties.')
  .max(MOST.parties, `A contest can have ${MOST.parties} parties.`);

export const partyCommands = {
  startContest: command('narrator', { ...termFields, parties: lineUp }, (table, fields) => {
    if (runningContest(table.play)) refuse('A contest is already running.', 'expired');
    const parties: Party[] = [];
    const entrants: Contest['entrants'] = {};
    for (const { name, members } of fields.parties) {
      const party = { id: `p${parties.length + 1}`, name: distinctName(name, parties) };
      const characters = members.map((id) => found(table.play.characters, id));
      if (characters.every(isDown)) refuse(`There is nobody standing for ${name}. Add someone.`);
      for (const character of characters) {
        if (entrants[character.id]) refuse(`${character.name} cannot be in two parties.`);
        entrants[character.id] = entrantFor(character, party.id, 1);
      }
      parties.push(party);
    }
    table.announce({ type: 'contestBegan', terms: termsFrom(fields), parties, entrants });
  }),

  /** A heist that turns into a fight keeps its energy. */
  changeTerms: command('narrator', termFields, (table, fields) => {
    contestInPlay(table);
    table.announce({ type: 'termsChanged', terms: termsFrom(fields) });
  }),

  enterContest: command(
    'anyone',
    { character: id, party: id },
    (table, { character: id, party }) => {
      const character = controlled(table, table.play.characters, id);
      const { entrants } = contestInPlay(table);
      // By themselves, players only rejoin their party, or as latecomers join other players.
      const theirs = entrants[id]
        ? entrants[id].party === party
        : Object.entries(entrants).some(
            ([member, entrant]) =>
              entrant.party === party && table.play.characters[member]?.kind === 'player',
          );
      if (!table.byNarrator && !theirs)
        refuse('Ask the narrator to put you in that party.', 'forbidden');
      admit(table, character, party);
    },
  ),

  clearContest: command('narrator', {}, (table) => {
    if (!table.play.contest?.outcome) refuse('There is no finished contest to clear.', 'expired');
    table.announce({ type: 'contestCleared' });
  }),
};
