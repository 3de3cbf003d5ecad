import { actingSeat } from '../../campaign/cast.ts';
import { controllerOf } from '../../campaign/state.ts';
import { id } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { command } from './fields.ts';
import { contestInPlay, partyInPlay } from './parties.ts';
import { hasEnergy, membersOf } from './standing.ts';
import type { Contest, ContestsTable, Outcome, Party } from './state.ts';
import { defeatOf } from './wording.ts';

const partiesLeft = ({ parties }: Contest) => parties.filter(({ out }) => !out);

function end(
  table: ContestsTable,
  { stakes }: Contest,
  winner: Party | undefined,
  by: Outcome['by'],
): void {
  table.announce({
    type: 'contestEnded',
    outcome: { winner: winner?.id ?? null, by },
    winner: winner?.name ?? null,
    stakes,
  });
}

/** C8: a party whose members have no energy has lost. Returns whether any had. */
export function routSpentParties(table: ContestsTable, contest: Contest): boolean {
  const standing = partiesLeft(contest);
  const spent = standing.filter((party) => !hasEnergy(table.play, party.id));
  if (!spent.length) return false;

  // If that would leave nobody, whoever won the last simple contest prevails.
  const spared = spent.length === standing.length ? contest.lastWinner : null;
  for (const party of spent.filter(({ id }) => id !== spared)) {
    table.announce({
      type: 'partyOut',
      party: party.id,
      name: party.name,
      out: 'routed',
      fate: defeatOf(contest, party),
    });
  }
  const left = partiesLeft(contest);
  if (left.length < 2) end(table, contest, left[0], 'rout');
  return true;
}

export const defeatCommands = {
  concede: command('anyone', { party: id }, (table, fields) => {
    const contest = contestInPlay(table);
    const party = partyInPlay(contest, fields.party);
    const isTheirs = membersOf(contest, party.id).some(
      (id) => controllerOf(table.campaign, id) === table.context.actor,
    );
    if (!isTheirs && !table.byNarrator)
      refuse('You can only concede for your own party.', 'forbidden');
    table.announce({
      type: 'partyOut',
      party: party.id,
      name: party.name,
      out: 'conceded',
      fate: `conceded by ${table.byNarrator ? 'the narrator' : actingSeat(table).name}`,
    });
    const left = partiesLeft(contest);
    if (left.length < 2) end(table, contest, left[0], 'concession');
  }),

  endContest: command('narrator', { winner: id.nullable() }, (table, { winner }) => {
    const contest = contestInPlay(table);
    const party = contest.parties.find(({ id }) => id === winner);
    if (winner && !party) refuse('That party is not in the contest.');
    end(table, contest, party, 'narrator');
  }),
};
