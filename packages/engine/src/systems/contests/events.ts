// What a table of Contests stores.
import * as z from 'zod';
import type { StoredShapes } from '#assembly';
import { who } from '#cast';
import type { Fighter } from '#fight';
import { id, shape, stored, thrownFields, type EventOf } from '#kernel';
import { effects } from '#ledger';
import {
  actionId,
  attribute,
  attributes,
  contender,
  contestKind,
  contestRole,
  difficulty,
  move,
  obstacleFields,
  ruling,
  score,
  sheetFields,
  spellFields,
  temperament,
  weaponFields,
  woundFields,
} from './fields.ts';
import { ASK_LEVELS } from './setup.ts';

const { name, names, ids, count, counts, boolean, flag, phrase } = stored;

/** What an action is, as far as its wording goes. `text` is the player's own words. */
const deed = { text: phrase.optional(), preset: actionId.optional(), weapon: name.optional() };
const fate = z.enum(['succeeded', 'foiled', 'failed', 'void']);

/** One announced action. Each link after the first contests the link before it. */
const link = shape({
  ...deed,
  ...ruling.omit({ target: true, check: true }).shape,
  actor: who,
  target: who.nullable(),
  attribute,
  die: count,
  hostile: boolean,
  effect: z.enum(['support', 'taunt', 'withdraw', 'bind', 'ward', 'overcome']).optional(),
  spell: name.optional(),
  /** The energy that its actor pays, the energy that its target loses, and the health that its actor gets back. */
  cost: count.optional(),
  drain: count.optional(),
  regain: count.optional(),
  /** A ward took its force. */
  turned: flag,
  /** What it really did to anyone's energy, which a correction must tell from bids. */
  spent: effects.optional(),
  /** The roll is kept so that a correction reads it again (C12). */
  check: shape({
    difficulty,
    face: count.optional(),
    score: score.optional(),
    entered: flag,
  }).optional(),
  /** Those who gave up their chance to contest it. */
  passed: ids.optional(),
  fate: fate.optional(),
});

/** An action that has been chosen, and is not yet announced. */
const intent = shape({ move, target: id.optional(), words: phrase.optional() });
/** What the narrator's characters will do on their turns, in one round of one contest. */
const cues = shape({ contest: id, round: count, intents: z.record(id, intent) });

/** One half of a simple contest. `faces` are two when taunted (C16), and `face` is the one that counts. */
const side = shape({
  who,
  attribute,
  score,
  die: count,
  faces: counts,
  face: count,
  entered: boolean.optional(),
  support: z.enum(['offered', 'kept', 'rerolled']).optional(),
  bid: count.optional(),
});

const simpleContest = shape({ actor: side, contester: side, winner: contestRole.optional() });
/** `link` is the contester's. The actor's is the one before it. */
const chainContest = simpleContest.extend({ link: count });
const chainResult = shape({
  id,
  kind: z.literal('chain'),
  links: z.array(link),
  contests: z.array(chainContest),
});
const trial = { id, about: phrase, who, attribute, score, success: boolean };

const result = z.discriminatedUnion('kind', [
  shape({ kind: z.literal('gate'), ...trial, bound: z.enum(['atLeast', 'atMost']), limit: score }),
  shape({
    kind: z.literal('check'),
    ...trial,
    difficulty,
    face: count,
    entered: boolean,
    obstacle: id.optional(),
  }),
  simpleContest.extend({ kind: z.literal('contest'), id, about: phrase }),
  chainResult,
]);

/** A face of 0 is the place of someone who came back after the roll. */
const order = z.array(shape({ character: id, face: count, total: count, entered: flag }));
/** Where the round stood when a chain began. */
const moment = shape({ round: count, order, ready: ids, routed: ids, lastWinner: id.nullable() });
/** An empty title or stakes are those of its kind. `pressure` is 0 when that house rule is off. */
const terms = shape({
  kind: contestKind,
  title: stored.title,
  stakes: phrase,
  pressure: count,
  alarm: boolean.optional(),
});
const fighter = shape({
  party: id,
  energy: count,
  withdrawn: boolean,
  supported: boolean,
  taunted: boolean,
  warded: boolean.optional(),
  /** The round whose action they lose, or 0. */
  bound: count.optional(),
});
const outcome = shape({ winner: id.nullable(), by: z.enum(['rout', 'concession', 'narrator']) });
/** `attempt` counts a seat's rolls for the character that it is making. */
const totals = shape({ physical: count, mental: count, attempt: count });
const named = { character: id, name };

const events = {
  totalsRolled: { seat: id, name, totals, faces: counts },
  rested: { health: z.record(id, count), foesStayDown: flag },
  saidYes: { about: phrase, names },
  contestBegan: {
    id,
    terms,
    parties: z.array(shape({ id, name })),
    fighters: z.record(id, fighter),
    obstacles: ids.optional(),
  },
  obstaclePlaced: { ...named, isIn: boolean },
  termsChanged: { terms },
  initiativeRolled: { order, names },
  orderChanged: { order, ready: ids, name, rank: count, hasAction: boolean },
  /** Someone who was removed is back in the round. */
  placeRegained: { character: id, order, ready: ids },
  actionsLost: { characters: ids },
  turnBegan: { character: id },
  turnPassed: { ...named, skipped: flag },
  /** It `begins` the chain with that id, or else `contests` someone of that name. */
  actionAnnounced: { link, score, begins: id.optional(), contests: name.optional() },
  windowAnswered: {
    characters: ids,
    by: z.enum(['clock', 'narrator']).optional(),
    names: names.optional(),
  },
  windowReopened: {},
  /** `round` is the one that the seat sits out, or 0 to be asked again. */
  satOut: { seat: id, round: count },
  claimWon: { character: id, passed: ids },
  claimDropped: { ...named, by: z.enum(['choice', 'narrator', 'absence']) },
  linkRefused: named,
  stepEnded: {},
  diceAwaited: {},
  contestRolled: { contest: chainContest },
  /** A sheet has changed under dice that are out. */
  contestReread: { contest: chainContest, sealsDiscarded: flag },
  contestAbandoned: {},
  rerollOffered: { role: contestRole },
  supportUsed: { role: contestRole, side, byNarrator: flag },
  bidsAsked: { energy: shape({ actor: count, contester: count }), sealsDiscarded: flag },
  bidSealed: { role: contestRole, zeroFor: name.optional() },
  bidsRevealed: { contest: chainContest, party: id, effects },
  linkChecked: { link: count, name, die: count, face: count, score, entered: flag },
  /** With no `deed` it was unopposed. `subject` names whom the effects are on. */
  linkSettled: {
    link: count,
    fate,
    name,
    deed: shape(deed).optional(),
    effects,
    subject: name.optional(),
    down: flag,
    /** It was a foe's withdrawal from a fight. */
    flees: flag,
    turned: flag,
    /** The one that it was an attempt on. */
    obstacle: name.optional(),
    /** The actor, if some of the effects are on them. */
    caster: id.optional(),
  },
  pressurePaid: { ...named, energy: count },
  chainResolved: {},
  chainExpired: {},
  linkAmended: { link: count, amended: link, ruling, untold: flag },
  chainRewound: {
    effects,
    moment,
    keptOrder: order,
    keptThrows: z.array(shape({ ...thrownFields, link: count })),
    then: z.enum(['void', 'reread']),
  },
  /** A ruling on a chain that play has moved on from. `health` is that of those whose health it changed. */
  chainReread: {
    chain: chainResult,
    ruled: shape({ link: count, ruling }).optional(),
    health: z.array(shape({ name, health: count })),
  },
  /** `kind` decides what its defeat is called. `by` is a player who conceded, or the character who yielded with `words`. */
  partyOut: {
    party: id,
    name,
    out: z.enum(['routed', 'conceded']),
    kind: contestKind,
    by: name.optional(),
    /** `fled` is a rout from a fight with nobody left there standing. */
    how: z.enum(['fled', 'yielded']).optional(),
    words: phrase.optional(),
    /** The one party that this rout leaves. */
    winner: name.optional(),
    alarm: flag,
    untold: flag,
  },
  partyBack: { party: id, name },
  contestEnded: { outcome, winner: name.nullable(), kind: contestKind.optional(), stakes: phrase },
  contestCleared: {},
};

const secretEvents = {
  answersShared: { step: count, answers: z.record(id, boolean) },
  moveClaimed: { step: count, character: id, intent },
  cuesSet: { cues },
  amountSealed: { step: count, role: contestRole, amount: count },
};

const purpose = z.discriminatedUnion('kind', [
  shape({
    kind: z.literal('check'),
    attribute,
    difficulty,
    about: phrase,
    obstacle: id.optional(),
  }),
  shape({
    kind: z.literal('simpleContest'),
    about: phrase,
    actor: contender,
    contester: contender,
  }),
  shape({ kind: z.enum(['initiative', 'chainContest', 'reroll', 'linkCheck']), step: count }),
]);

export const storedShapes: StoredShapes = {
  events: { ...events, ...secretEvents },
  sheet: {
    attributes,
    ...sheetFields,
    ...woundFields,
    obstacle: shape({ ...obstacleFields, overcome: boolean, tried: ids }).optional(),
  },
  fighter: fighter.shape,
  result,
  purpose,
  setup: {
    weapons: z.array(shape({ id, ...weaponFields })),
    spells: z.array(shape({ id, ...spellFields })),
    windowSeconds: count,
    asking: z.record(id, z.enum(ASK_LEVELS)),
  },
  pilot: { temperament: temperament.optional() },
};

export type Event = EventOf<typeof events>;
export type SecretEvent = EventOf<typeof secretEvents>;
export type Purpose = z.output<typeof purpose>;
export type Link = z.output<typeof link>;
export type Intent = z.output<typeof intent>;
export type Cues = z.output<typeof cues>;
export type Fate = z.output<typeof fate>;
export type Ruling = z.output<typeof ruling>;
export type Side = z.output<typeof side>;
export type SimpleContest = z.output<typeof simpleContest>;
export type ChainContest = z.output<typeof chainContest>;
export type ChainResult = z.output<typeof chainResult>;
export type ContestsResult = z.output<typeof result>;
export type Initiative = z.output<typeof order>[number];
export type Moment = z.output<typeof moment>;
export type Terms = z.output<typeof terms>;
export type Entrant = z.output<typeof fighter> & Fighter;
export type Outcome = z.output<typeof outcome>;
export type Totals = z.output<typeof totals>;
