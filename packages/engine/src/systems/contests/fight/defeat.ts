import { actingSeat } from '#campaign';
import { characterIn } from '#cast';
import { controllerOf, id, refuse, type CharacterId } from '#kernel';
import { isDown } from '../character/character.ts';
import { command } from '../define-command.ts';
import type { Outcome } from '../events.ts';
import type { Contest, ContestsTable, Party } from '../state.ts';
import { contestInPlay, partyInPlay } from './parties.ts';
import { hasEnergy, keepsWatch, membersOf, obstaclesLeft } from './queries.ts';

export const partiesLeft = ({ parties }: Contest) => parties.filter(({ out }) => !out);

function end(
  table: ContestsTable,
  { kind, stakes }: Contest,
  winner: Party | undefined,
  by: Outcome['by'],
): void {
  const outcome = { winner: winner?.id ?? null, by };
  table.announce({ type: 'contestEnded', outcome, winner: winner?.name ?? null, kind, stakes });
}

function putOut(
  table: ContestsTable,
  contest: Contest,
  { id, name }: Party,
  out: 'routed' | 'conceded',
): void {
  const by = out === 'conceded' && !table.byNarrator && { by: actingSeat(table).name };
  const rings = contest.alarm && !keepsWatch(contest, id) && { alarm: true as const };
  table.announce({ type: 'partyOut', party: id, name, out, kind: contest.kind, ...by, ...rings });
}

/** C8: a party whose members have no energy has lost. Returns whether any had. */
export function routSpentParties(table: ContestsTable, contest: Contest): boolean {
  const before = partiesLeft(contest);
  // C28: nobody is past the watch while an obstacle is in the way.
  const holds = ({ id }: Party) =>
    hasEnergy(table.play, id) || (keepsWatch(contest, id) && obstaclesLeft(table.play).length > 0);
  const spent = before.filter((party) => !holds(party));
  if (!spent.length) return false;

  // If that would leave nobody, whoever won the last simple contest prevails.
  const spared = spent.length === before.length ? contest.lastWinner : null;
  rout(
    table,
    contest,
    spent.filter(({ id }) => id !== spared),
  );
  return true;
}

export function rout(table: ContestsTable, contest: Contest, parties: Party[]): void {
  for (const party of parties) putOut(table, contest, party, 'routed');
  const left = partiesLeft(contest);
  if (left.length < 2) end(table, contest, left[0], 'rout');
}

/** A party that was routed for want of someone who is now back fights on, even if that rout had ended the contest. */
export function rally(table: ContestsTable, character: CharacterId): void {
  const { fight: contest } = table.play;
  if (contest?.outcome && contest.outcome.by !== 'rout') return;
  const fighter = contest?.fighters[character];
  const party = contest?.parties.find(({ id, out }) => id === fighter?.party && out === 'routed');
  if (party && fighter?.energy && !fighter.withdrawn && !isDown(characterIn(table.play, character)))
    table.announce({ type: 'partyBack', party: party.id, name: party.name });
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
    putOut(table, contest, party, 'conceded');
    const left = partiesLeft(contest);
    if (left.length < 2) end(table, contest, left[0], 'concession');
  }),

  endFight: command('narrator', { winner: id.nullable() }, (table, { winner }) => {
    const contest = contestInPlay(table);
    const party = contest.parties.find(({ id }) => id === winner);
    if (winner && !party) refuse('That party is not in the contest.');
    end(table, contest, party, 'narrator');
  }),
};
