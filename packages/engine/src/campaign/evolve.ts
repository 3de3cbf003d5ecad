import type { ByType, SeatId } from '../kernel/types.ts';
import { replaced, without } from './lists.ts';
import type { Campaign, CampaignEvent } from './state.ts';

/** A seat leaves, and its characters go to `heir`, or else back to the narrator. */
function vacate(
  campaign: Campaign,
  seat: SeatId,
  heir?: SeatId,
): Pick<Campaign, 'seats' | 'players'> {
  const { [seat]: gone, ...seats } = campaign.seats;
  const players: Campaign['players'] = {};
  for (const [character, player] of Object.entries(campaign.players)) {
    const next = player === seat ? heir : player;
    if (next) players[character] = next;
  }
  return { seats, players };
}

const named = (seats: Campaign['seats'], id: SeatId, name: string) => ({
  ...seats,
  [id]: { id, name },
});

/** Each returns the fields that change. The campaign is shared between states, so none edits it. */
export const evolveCampaign: ByType<CampaignEvent, [campaign: Campaign], Partial<Campaign>> = {
  campaignFounded: (_, { name, narrator, practice }) => ({
    name,
    ...(practice && { practice }),
    narrator: narrator.id,
    seats: { [narrator.id]: narrator },
  }),
  seatTaken: ({ seats }, { seat }) => ({ seats: { ...seats, [seat.id]: seat } }),
  seatRemoved: (campaign, { seat }) => vacate(campaign, seat),
  seatHandedBack(campaign, { from, to, name }) {
    const { seats, players } = vacate(campaign, from, to);
    return { seats: named(seats, to, name), players };
  },
  seatClaimDeclined: ({ seats }, { seat, name }) => ({ seats: named(seats, seat, name) }),
  characterSeated(campaign, { character, seat }) {
    const { [character]: previous, ...players } = campaign.players;
    return { players: seat === campaign.narrator ? players : { ...players, [character]: seat } };
  },
  said: () => ({}),
  rolledOpenly: () => ({}),
  campaignRenamed: (_, { name }) => ({ name }),
  copyOpened: ({ door }, { name }) => ({
    name,
    door: { ...door, locked: false, inviteOnScreen: false },
  }),
  seatChanged: (campaign, { seat }) => ({
    seats: { ...campaign.seats, [seat.id]: seat },
    ...(seat.watching && { players: vacate(campaign, seat.id).players }),
  }),
  chairHanded: (campaign, { to, name, former }) => ({
    narrator: to,
    seats: { ...named(campaign.seats, to, name), [former.id]: former },
    players: vacate(campaign, to).players,
  }),
  doorSet: ({ door }, { changes }) => ({ door: { ...door, ...changes } }),
  handoutGiven: ({ handouts }, { handout }) => ({ handouts: [...handouts, handout] }),
  handoutWithdrawn: ({ handouts }, { handout }) => ({ handouts: without(handouts, handout) }),
  progressSet: (campaign, { progress }) => ({ progress: replaced(campaign.progress, progress) }),
  progressRemoved: (campaign, { progress }) => ({ progress: without(campaign.progress, progress) }),
  topicAdded: ({ topics }, { topic }) => ({ topics: [...topics, topic] }),
  topicRemoved: ({ topics }, { topic }) => ({ topics: without(topics, topic) }),
  tablePaused: () => ({ paused: true }),
  tableResumed: () => ({ paused: false }),
  realDiceSet: (_, { on }) => ({ realDice: on }),
  sceneStarted: ({ scenePictures }, { scene }) => ({
    scene,
    scenePictures: [...new Set(scenePictures.concat(scene.picture ?? []))],
  }),
  sceneEnded: () => ({ scene: null }),
  sessionStarted: ({ sessions }, { session }) => ({
    sessions: [...sessions, session],
    inSession: true,
  }),
  sessionEnded: ({ sessions }, { number, to }) => ({
    inSession: false,
    sessions: sessions.map((session, index) =>
      index === number - 1 ? { ...session, to } : session,
    ),
  }),
  entryWritten: ({ journal }, { entry }) => ({
    journal: journal.some(({ id }) => id === entry.id)
      ? journal.map((old) => (old.id === entry.id ? entry : old))
      : [...journal, entry],
  }),
  entryRemoved: ({ journal }, { entry }) => ({ journal: journal.filter(({ id }) => id !== entry) }),
};
