// Setting up a complex contest, and coming and going (C8).
import * as z from 'zod';
import { place, requireCharacter, requireOwnCharacter } from '#campaign';
import { castOf } from '#cast';
import { companyOf, joinFight, refuseIfFoesAreAway } from '#fight';
import {
  checkSeen,
  distinctIds,
  distinctName,
  id,
  idsOf,
  LIMITS,
  line,
  mapped,
  optionalLine,
  refuse,
  seen,
  shape,
  wholeNumber,
} from '#kernel';
import type { CharacterId } from '#kernel';
import { discardSeals } from '../chain/bids.ts';
import { isDown, MOST, type Character } from '../character/character.ts';
import { command } from '../define-command.ts';
import type { Entrant, Terms } from '../events.ts';
import { contestKind } from '../fields.ts';
import { requireObstacle } from '../obstacles/attempts.ts';
import type { Contest, ContestsTable, Party, PartyId } from '../state.ts';
import { departureOf } from '../wording.ts';
import { CONTESTS, THE_WATCH } from './presets.ts';
import { hasPlayers, keepsWatch, runningContest } from './queries.ts';

export function contestInPlay(table: ContestsTable): Contest {
  return runningContest(table.play) ?? refuse('No contest is running.', 'expired');
}

export function partyInPlay(contest: Contest, partyId: PartyId): Party {
  return (
    contest.parties.find(({ id, out }) => id === partyId && !out) ??
    refuse('That party is not in the contest.', 'expired')
  );
}

function fighterFor({ name, obstacle, baseEnergy: energy }: Character, party: PartyId) {
  if (obstacle) refuse(`${name} is an obstacle, and is in no party.`);
  return { party, energy, withdrawn: false, supported: false, taunted: false };
}

/** A latecomer enters at the next round, and someone who withdrew returns with the energy they left with. */
export function admit(table: ContestsTable, character: Character, partyId: PartyId): void {
  const contest = contestInPlay(table);
  const party = partyInPlay(contest, partyId);
  const earlier = contest.fighters[character.id];
  if (earlier && !earlier.withdrawn) refuse(`${character.name} is already in the contest.`);
  const { from, ...kept } = earlier ?? { from: 0, ...fighterFor(character, party.id) };
  const fighter = { warded: false, bound: 0, ...kept, party: party.id, withdrawn: false };
  joinFight(table, character.id, { fighter, party: party.name });
}

const termFields = {
  kind: contestKind,
  title: optionalLine('The title', LIMITS.title).default(''),
  stakes: optionalLine('What is at stake', LIMITS.phrase).default(''),
  pressure: wholeNumber('Pressure', 0, MOST.pressure).optional(),
  alarm: z.boolean().optional(),
};

function termsFrom(fields: z.output<z.ZodObject<typeof termFields>>): Terms {
  const { kind, title, stakes, pressure = CONTESTS[kind].pressure, alarm = true } = fields;
  return { kind, title, stakes, pressure, alarm: alarm && keepsWatch(fields, THE_WATCH) };
}

const lineUp = z
  .array(
    shape({
      name: line("A party's name", LIMITS.name),
      members: distinctIds(LIMITS.characters),
    }),
  )
  .min(2, 'A contest needs at least two parties.')
  .max(MOST.parties, `A contest can have ${MOST.parties} parties.`);

export const partyCommands = {
  startContest: command(
    'narrator',
    { ...termFields, parties: lineUp, obstacles: distinctIds(LIMITS.characters).default([]) },
    (table, { parties: sides, obstacles, ...fields }) => {
      if (runningContest(table.play)) refuse('A contest is already running.', 'expired');
      const isBarred = obstacles
        .map((id) => requireObstacle(table, id))
        .some(({ obstacle }) => !obstacle.overcome);
      const parties: Party[] = [];
      const fighters: Record<CharacterId, Omit<Entrant, 'from'>> = {};
      for (const { name, members } of sides) {
        const party = { id: `p${parties.length + 1}`, name: distinctName(name, parties) };
        const characters = mapped(members, (id) => requireCharacter(table, id));
        if (characters.every(isDown) && !(isBarred && keepsWatch(fields, party.id))) {
          // Foes are usually the second party.
          if (parties.length === 1) refuseIfFoesAreAway(companyOf(table.system, table.state));
          refuse(`There is nobody standing for ${name}. Add someone.`);
        }
        for (const character of characters) {
          if (fighters[character.id]) refuse(`${character.name} cannot be in two parties.`);
          fighters[character.id] = fighterFor(character, party.id);
        }
        parties.push(party);
      }
      table.announce({
        type: 'contestBegan',
        id: `f${table.state.seq + 1}`,
        terms: termsFrom(fields),
        parties,
        fighters,
        ...(obstacles.length > 0 && { obstacles }),
      });
    },
  ),

  /** A heist that turns into a fight keeps its energy. */
  changeTerms: command('narrator', { ...termFields, seen }, (table, { seen, ...fields }) => {
    checkSeen(contestInPlay(table), seen);
    const [{ pressure }, terms] = [contestInPlay(table), termsFrom(fields)];
    table.announce({ type: 'termsChanged', terms });
    if (terms.pressure !== pressure) discardSeals(table);
  }),

  joinFight: command('anyone', { character: id, party: id }, (table, { character: id, party }) => {
    const character = requireOwnCharacter(table, id);
    const { fighters } = contestInPlay(table);
    // By themselves, players only rejoin their party, or as latecomers join other players.
    const theirs = fighters[id] ? fighters[id].party === party : hasPlayers(table.play, party);
    if (!table.byNarrator && !theirs)
      refuse('Ask the narrator to put you in that party.', 'forbidden');
    admit(table, character, party);
  }),

  clearContest: command('narrator', {}, (table) => {
    if (!table.play.fight?.outcome) refuse('There is no finished contest to clear.', 'expired');
    // Only the contest knows who fled, so they leave the scene with it.
    const fled = castOf(table.play).filter(
      (one) => one.role === 'foe' && departureOf(table.play, one) === 'fled',
    );
    place(table, idsOf(fled), null);
    table.announce({ type: 'contestCleared' });
  }),
};
