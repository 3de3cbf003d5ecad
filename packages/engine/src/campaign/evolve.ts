import {
  replaced,
  withKey,
  without,
  withoutKey,
  type ByType,
  type Campaign,
  type Seat,
  type SeatId,
} from '#kernel';
import type { CampaignEvent } from './events.ts';
import { featuredHandout } from './state.ts';
import type { Scene, Session } from './state.ts';

/** A seat's characters go to `heir`, or else back to the narrator. */
function playersWithout(campaign: Campaign, seat: SeatId, heir?: SeatId): Campaign['players'] {
  const players: Campaign['players'] = {};
  for (const [character, player] of Object.entries(campaign.players)) {
    const next = player === seat ? heir : player;
    if (next && next !== campaign.narrator) players[character] = next;
  }
  return players;
}

/** A seat leaves the table, and `heir` takes its characters. */
function vacate(campaign: Campaign, seat: SeatId, heir?: Seat): Partial<Campaign> {
  const { [seat]: gone, ...seats } = campaign.seats;
  const played = Object.keys(campaign.players).filter((id) => campaign.players[id] === seat);
  const characters = heir ? [] : played;
  return {
    seats: heir ? named(seats, heir.id, heir.name) : seats,
    players: playersWithout(campaign, seat, heir?.id),
    removed: [...campaign.removed, { id: seat, name: gone?.name ?? '', characters }],
    unclaimed: campaign.unclaimed.filter((other) => other !== seat),
  };
}

const named = (seats: Campaign['seats'], id: SeatId, name: string) => ({
  ...seats,
  [id]: { id, name },
});

const showScene = ({ scenePictures }: Campaign, { scene }: { scene: Scene }) => ({
  scene,
  scenePictures: [...new Set(scenePictures.concat(scene.picture ?? []))],
});

/** Gives some characters one value, and forgets others. */
function withEach<Value>(
  all: Record<string, Value> | undefined,
  ids: string[],
  value: Value,
  gone: string[] = [],
) {
  const next = { ...all };
  for (const id of ids) next[id] = value;
  for (const id of gone) delete next[id];
  return next;
}

const withSession = (sessions: Session[], number: number, changes: Partial<Session>) =>
  sessions.map((session, index) => (index === number - 1 ? { ...session, ...changes } : session));

/** Each returns the fields that change. The campaign is shared between states, so none edits it. */
export const evolveCampaign: ByType<CampaignEvent, [campaign: Campaign], Partial<Campaign>> = {
  campaignFounded: (_, { name, narrator, practice }) => ({
    name,
    ...(practice && { practice }),
    narrator: narrator.id,
    seats: { [narrator.id]: narrator },
  }),
  seatTaken: ({ seats, removed, asking }, { seat }) => ({
    seats: { ...seats, [seat.id]: seat },
    removed: without(removed, seat.id),
    asking: without(asking, seat.id),
  }),
  seatRemoved: (campaign, { seat }) => vacate(campaign, seat),
  returnAsked: ({ asking }, { seat }) => ({ asking: replaced(asking, seat) }),
  returnDeclined: ({ asking }, { seat }) => ({ asking: without(asking, seat) }),
  seatsMerged: (campaign, { from, to }) => vacate(campaign, from.id, to),
  seatHandedBack: (campaign, { from, to, name }) => vacate(campaign, from, { id: to, name }),
  seatClaimDeclined: ({ seats }, { seat, name }) => ({ seats: named(seats, seat, name) }),
  characterSeated({ players, narrator }, { character, seat }) {
    const others = withoutKey(players, character);
    return { players: seat === narrator ? others : withKey(others, character, seat) };
  },
  faceChosen: ({ chosenFaces }, { characters, face, gone }) => ({
    chosenFaces: withEach(chosenFaces, characters, face, gone),
  }),
  metWritten: ({ met }, { entry }) => ({ met: replaced(met, entry) }),
  metForgotten: ({ met }, { id }) => ({ met: without(met, id) }),
  neutralsSet: (_, { neutrals }) => ({ neutrals }),
  trialTold: () => ({}),
  said: () => ({}),
  messageChanged: () => ({}),
  messageStarred: ({ stars = [] }, { message, on }) => ({
    stars: stars.filter((other) => other !== message).concat(on ? message : []),
  }),
  rolledOpenly: () => ({}),
  campaignRenamed: (_, { name }) => ({ name }),
  copyOpened: ({ door }, { name, unclaimed = [] }) => ({
    name,
    unclaimed,
    asking: [],
    door: { ...door, locked: false, inviteOnScreen: false },
  }),
  seatChanged: (campaign, { seat }) => ({
    seats: { ...campaign.seats, [seat.id]: seat },
    ...(seat.watching && { players: playersWithout(campaign, seat.id) }),
  }),
  chairHanded: (campaign, { to, name, former }) => ({
    narrator: to,
    seats: { ...named(campaign.seats, to, name), [former.id]: former },
    players: playersWithout(campaign, to),
  }),
  doorSet: ({ door }, { changes }) => ({ door: { ...door, ...changes } }),
  handoutGiven: ({ handouts }, { handout, shown }) => ({
    handouts: [...handouts, handout],
    ...(shown && { spotlight: { ...featuredHandout(handout), ...shown } }),
  }),
  handoutWithdrawn: ({ handouts, spotlight }, { handout }) => ({
    handouts: without(handouts, handout),
    ...(spotlight?.id === handout && { spotlight: null }),
  }),
  spotlightSet: (_, { spotlight }) => ({ spotlight }),
  spotlightCleared: () => ({ spotlight: null }),
  progressSet: (campaign, { progress }) => ({ progress: replaced(campaign.progress, progress) }),
  progressRemoved: (campaign, { progress }) => ({ progress: without(campaign.progress, progress) }),
  topicAdded: ({ topics }, { topic }) => ({ topics: [...topics, topic] }),
  topicRemoved: ({ topics }, { topic }) => ({ topics: without(topics, topic) }),
  tablePaused: () => ({ paused: true }),
  tableResumed: () => ({ paused: false }),
  lookSet: (_, { look }) => ({ look }),
  settingChosen: (_, { setting, look }) => ({ setting, look }),
  realDiceSet: (_, { on }) => ({ realDice: on }),
  sceneStarted: (campaign, event) => ({
    ...showScene(campaign, event),
    positions: {},
    neutrals: [],
    spotlight: null,
  }),
  sceneChanged: showScene,
  charactersMoved: ({ positions }, { characters, to, forgotten }) => ({
    positions: withEach(positions, characters, to, forgotten),
  }),
  sceneEnded: () => ({ scene: null, positions: {}, neutrals: [], spotlight: null }),
  sessionStarted: ({ sessions }, { session }) => ({
    sessions: [...sessions, session],
    inSession: true,
  }),
  sessionEnded: ({ sessions }, { number, to }) => ({
    inSession: false,
    sessions: withSession(sessions, number, { to }),
  }),
  sessionRemoved: ({ sessions, inSession }, { number }) => ({
    inSession: inSession && number < sessions.length,
    sessions: sessions.filter((_, index) => index !== number - 1),
  }),
  recapWritten: ({ sessions }, { number, seq = 0 }) => ({
    sessions: withSession(sessions, number, { rewritten: seq }),
  }),
  entryWritten: ({ journal }, { entry }) => ({ journal: replaced(journal, entry) }),
  entryRemoved: ({ journal }, { entry }) => ({ journal: without(journal, entry) }),
};
