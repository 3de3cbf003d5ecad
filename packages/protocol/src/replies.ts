// Clients use only the types. The server's routes and its OpenAPI document use the schemas.
import { lookId, faceSchema, ROLES, type Section } from '@riposte/engine';
import type { PieceKind, Written } from '@riposte/engine/prep';
import * as z from 'zod';
import { TUNNELS } from './links.ts';

const time = z.number().describe('Milliseconds since 1970.');
const texts = z.array(z.string());

export const done = z.object({});
export const failure = z.object({ error: z.string().describe('The cause, in plain words.') });
export const opened = z.object({ campaign: z.string().describe("The campaign's id.") });

const campaignSummary = z.object({
  id: z.string(),
  name: z.string(),
  system: z.string(),
  narrating: z.boolean(),
  archived: z.boolean().describe("Archiving is each person's own."),
  lastPlayed: time,
  cast: texts.describe("The names of the players' characters."),
  here: texts.describe('The names of the others who are connected.'),
  post: z
    .object({ isYourMove: z.boolean(), until: time.nullable() })
    .optional()
    .describe('Set while the table plays by post. `until` is the deadline of your move.'),
});

export const dashboard = z.object({
  campaigns: z.array(campaignSummary),
  needsKey: z.boolean().describe("Starting a campaign here needs the host's narrator key."),
  account: z.string().nullable().describe('Null for a guest.'),
  seatKey: z.string().optional().describe('The `tag` of your seat key, if you have one.'),
  outside: z
    .enum(['lasting', 'changing'])
    .optional()
    .describe('You came through a tunnel, whose address is of this kind.'),
});

/** What someone holding an invite link sees before joining. */
export const invitation = opened.extend({
  name: z.string(),
  system: z.string(),
  look: lookId,
  players: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      hasKey: z.literal(true).optional().describe('A seat key or an account brings it back whole.'),
    }),
  ),
  locked: z.boolean(),
  spectators: z.boolean(),
  seated: z.boolean(),
  mustAsk: z.boolean().describe('You were removed, so joining asks the narrator.'),
  asking: z.boolean().describe('You have asked, and the narrator has not answered.'),
});

export const joined = opened.extend({
  asking: z.literal(true).optional().describe('You have no seat until the narrator agrees.'),
});

export const devices = z.array(
  z.object({
    id: z.string(),
    name: z.string().describe('Its browser and system. Empty if they are not known.'),
    lastSeen: time.nullable(),
    isThis: z.boolean(),
    cameFirst: z.boolean().describe('It may be the one that lent you the seat.'),
    tables: texts.nullable().describe('Where it shares your seat. Null if it is signed in as you.'),
  }),
);

export const section = z.object({
  seq: z.int().describe('The last commit that it takes in.'),
  tag: z.string().describe('Send it as `have`, and the section is left out if it is the same.'),
  section: z.custom<Section>().meta({ type: 'object' }).optional(),
});

const link = z.object({
  token: z.string(),
  publicUrl: z.string().nullable(),
  lanHost: z.string().nullable().describe("The server's address on the local network."),
});

export const seatLink = link.describe('The link is d/<token>.');

export const invite = link
  .extend({
    screen: z.string().describe("The shared screen's key."),
    code: z.object({ text: z.string(), expires: time }).nullable(),
  })
  .describe('The link is j/<token>.');

export const seatKey = z.object({
  key: z.string(),
  tag: z.string().describe('It changes with the key, and is no secret.'),
});

const tunnelStatus = z.object({
  program: z.enum(TUNNELS),
  state: z.enum(['opening', 'reachable', 'unreachable', 'restarting']),
  address: z.string().nullable(),
  problem: z.string().optional().describe('For the host alone.'),
  consent: z.string().optional().describe('A page where the host must allow the tunnel.'),
});

export const sharing = z.object({
  tunnel: tunnelStatus.nullable(),
  programs: z
    .array(
      z.object({
        name: z.enum(TUNNELS),
        isLasting: z.boolean().describe('Its address is the same each time.'),
        howToGet: z.string().nullable().describe('Null if it is installed.'),
      }),
    )
    .nullable()
    .describe('Null unless you are at the computer that runs the server.'),
});

export const seatOffer = z.object({
  name: z.string(),
  seat: z.string(),
  replaces: z.string().nullable().describe('The seat that this device would give up.'),
});

const recapPart = z.enum(['scenes', 'contests', 'wounds', 'canon', 'met', 'loot']);
const pictured = z.object({
  id: z.string().optional(),
  name: z.string(),
  role: z.enum(ROLES).optional(),
  face: faceSchema.optional(),
});
export const recap = z.object({
  story: z.string().describe('The session told in order, as Markdown. This is what people read.'),
  isRewritten: z.boolean().describe("The `story` is in the narrator's own words."),
  scenes: texts,
  contests: texts,
  wounds: texts,
  canon: texts,
  met: texts,
  loot: texts,
  cast: z.array(pictured).describe('Those who came on, spoke or acted, players first.'),
});

const storyLine = z.object({
  kind: z.enum(['heading', 'scene', 'speech', 'action', 'result', 'override', 'note']),
  lead: z.string().optional(),
  text: z.string(),
  who: pictured.optional(),
  dice: z.array(z.object({ sides: z.number(), face: z.number() })).optional(),
  picture: z.string().optional(),
  isPrivate: z.boolean().optional(),
  isTalk: z.boolean().optional(),
  message: z
    .object({ seat: z.string(), doer: z.string(), edited: z.boolean() })
    .partial()
    .optional(),
  recap: recapPart.optional(),
  history: z.array(z.string()).optional().describe('The characters in whose history it belongs.'),
  past: z
    .array(z.object({ at: z.string(), text: z.string() }))
    .optional()
    .describe("The history that came with a character's file."),
});

const passage = z.object({
  seq: z.int(),
  lines: z.array(storyLine),
  strikes: z.int().optional(),
  at: time.optional(),
});

export const searchResults = z.object({
  passages: z.array(passage).describe('Newest first.'),
  struck: z.array(z.int()).describe('The passages that were undone, by seq.'),
  hasMore: z.boolean(),
});

export const faceCounts = z.array(
  z.object({
    name: z.string(),
    sides: z.int(),
    entered: z.boolean().describe("From real dice, and not the server's."),
    counts: z.array(z.int()),
  }),
);

export const savedFoes = z.array(
  z.object({
    id: z.string(),
    title: z.string(),
    sheets: z.array(z.object({ name: z.string() }).meta({ additionalProperties: true })),
  }),
);

export type CampaignSummary = z.output<typeof campaignSummary>;
export type Dashboard = z.output<typeof dashboard>;
export type Device = z.output<typeof devices>[number];
export type SectionReply = z.output<typeof section>;
export type Invitation = z.output<typeof invitation>;
export type Invite = z.output<typeof invite>;
export type SeatKey = z.output<typeof seatKey>;
export type SharingReply = z.output<typeof sharing>;
export type TunnelStatus = z.output<typeof tunnelStatus>;
export type SeatOffer = z.output<typeof seatOffer>;
export type Recap = z.output<typeof recap>;
export type SearchResults = z.output<typeof searchResults>;

const adventureProblem = z.object({ file: z.string(), line: z.number(), message: z.string() });
export type AdventureProblem = z.infer<typeof adventureProblem>;

const written = <Kind extends PieceKind>() =>
  z.array(z.custom<Omit<Written<Kind>, 'kind'>>().meta({ type: 'object' }));

const adventureScene = z.object({
  title: z.string(),
  file: z.string(),
  read: z.string().describe("The players' Markdown."),
  notes: z.string().describe("The narrator's Markdown."),
  backdrop: z.string().optional().describe("The path of the picture's file."),
  place: z.string().optional(),
  zones: texts,
  characters: written<'character'>(),
  factions: written<'faction'>(),
  handouts: written<'handout'>(),
  items: written<'item'>(),
  pictures: written<'picture'>(),
  clocks: written<'clock'>(),
  tables: written<'table'>(),
  change: z.enum(['new', 'changed', 'same']).optional().describe('Against the prep as it was.'),
});
export type AdventureScene = z.infer<typeof adventureScene>;

export const adventureReport = z.object({
  title: z.string(),
  setting: z.string().optional(),
  offers: z
    .object({ name: z.string(), isInUse: z.boolean().optional() })
    .optional()
    .describe('The setting that it names, if that is a shipped one or a sound file.'),
  problems: z.array(adventureProblem),
  introduction: adventureScene,
  scenes: z.array(adventureScene),
  removed: texts.optional().describe('The prepared scenes that are no longer in its files.'),
});
export type AdventureReport = z.infer<typeof adventureReport>;
