import { actingSeat } from '#campaign';
import { characterIn } from '#cast';
import {
  AUTOPILOT,
  controllerOf,
  id,
  idsOf,
  known,
  ownWords,
  refuse,
  type CharacterId,
} from '#kernel';
import { isDown } from '../character/character.ts';
import { answer, command } from '../define-command.ts';
import type { Event, Outcome } from '../events.ts';
import type { Contest, ContestsTable, Party } from '../state.ts';
import { contestInPlay, partyInPlay } from './parties.ts';
import { hasEnergy, isFlight, keepsWatch, membersOf, obstaclesLeft, partyOf } from './queries.ts';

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
  manner?: Pick<Extract<Event, { type: 'partyOut' }>, 'by' | 'how' | 'words' | 'winner'>,
): void {
  const rings = contest.alarm && !keepsWatch(contest, id) && { alarm: true as const };
  table.announce({
    type: 'partyOut',
    party: id,
    name,
    out,
    kind: contest.kind,
    ...manner,
    ...rings,
  });
}

/** Whether all who are left of a party have run from a fight. */
function hasFled({ play }: ContestsTable, contest: Contest, { id }: Party): boolean {
  const left = membersOf(contest, id)
    .map((member) => characterIn(play, member))
    .filter((one) => !isDown(one));
  return (
    left.length > 0 &&
    left.every((one) => contest.fighters[one.id]?.withdrawn && isFlight(contest, one))
  );
}

function giveUp(table: ContestsTable, party: Party, manner: Parameters<typeof putOut>[4]): void {
  const contest = contestInPlay(table);
  putOut(table, contest, party, 'conceded', manner);
  const left = partiesLeft(contest);
  if (left.length < 2) end(table, contest, left[0], 'concession');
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
  const [winner, rival] = partiesLeft(contest).filter(({ id }) => !idsOf(parties).includes(id));
  for (const party of parties)
    putOut(table, contest, party, 'routed', {
      ...(hasFled(table, contest, party) && { how: 'fled' }),
      ...(winner && !rival && { winner: winner.name }),
    });
  if (!rival) end(table, contest, winner, 'rout');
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
    giveUp(table, party, table.byNarrator ? {} : { by: actingSeat(table).name });
  }),

  /** C30: a character concedes on their turn, which is how the autopilot does it. */
  yieldContest: answer(
    'anyone',
    ['turn'],
    { words: ownWords },
    (table, { words }, { character, who }) => {
      const contest = contestInPlay(table);
      const party = partyInPlay(contest, known(partyOf(contest, character)));
      const isPlayed = membersOf(contest, party.id).some((id) => id in table.campaign.players);
      if (isPlayed && table.context.actor === AUTOPILOT)
        refuse('Only its players can concede for this party.', 'forbidden');
      giveUp(table, party, { by: who, how: 'yielded', ...(words && { words }) });
    },
  ),

  endFight: command('narrator', { winner: id.nullable() }, (table, { winner }) => {
    const contest = contestInPlay(table);
    const party = contest.parties.find(({ id }) => id === winner);
    if (winner && !party) refuse('That party is not in the contest.');
    end(table, contest, party, 'narrator');
  }),
};
