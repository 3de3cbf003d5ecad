// What each route takes and gives. The server checks requests by these, and a client imports only their types.
import { pictureId, SECTION_NAMES } from '@riposte/engine';
import * as z from 'zod';
import * as notices from './notices.ts';
import { JSON_LINES } from './progress.ts';
import * as replies from './replies.ts';
import * as requests from './requests.ts';
import { OCTETS, type ROUTES, type RouteName } from './routes.ts';
import type { SettingLists } from './setting.ts';

/** A client sends a Blob, and the server is handed its bytes. */
const file = z.custom().meta({ type: 'string', format: 'binary' }) as z.ZodType<Buffer, Blob>;
const takesFile = { consumes: [OCTETS], body: file };

/** For a route whose reply is a page, a picture or a download. */
export const gives = (type: string) => ({
  200: { content: { [type]: { schema: file as z.ZodType } } },
});

const byInvite = z.object({ id: z.string().describe("The invite's token.") });
const byLink = z.object({ id: z.string().describe("The link's token.") });
const bySystem = z.object({ system: z.string() });
const keyHeader = z.looseObject({
  'x-narrator-key': z.string().optional().describe('key=<URL-encoded key>, if the host set one.'),
});

const WITH_PROGRESS = `Accept ${JSON_LINES} to get a line for each step, and then this reply as "report".`;

interface RouteSchema {
  summary: string;
  description?: string;
  params?: z.ZodType;
  querystring?: z.ZodType;
  headers?: z.ZodType;
  consumes?: string[];
  body?: z.ZodType;
  response: object;
}

export const ROUTE_SCHEMAS = {
  dashboard: {
    summary: 'Your campaigns',
    response: { 200: replies.dashboard },
  },
  startCampaign: {
    summary: 'Start a campaign, as its narrator',
    body: requests.newCampaign,
    response: { 201: replies.opened },
  },
  changeCampaign: {
    summary: 'Archive a campaign for yourself or, as its narrator, rename it',
    body: requests.campaignChanges,
    response: { 200: replies.done },
  },
  deleteCampaign: {
    summary: 'Delete a campaign for everyone, for good',
    response: { 200: replies.done },
  },

  startPractice: {
    summary: 'Start a practice fight, and sit down at it',
    querystring: z.object({ system: z.string().max(40).optional() }),
    response: { 201: replies.opened },
  },

  importCampaign: {
    summary: 'Start a campaign from an export',
    description: WITH_PROGRESS,
    headers: keyHeader,
    ...takesFile,
    response: { 201: replies.opened },
  },
  copyCampaign: {
    summary: 'Duplicate a campaign',
    description: WITH_PROGRESS,
    headers: keyHeader,
    response: { 201: replies.opened },
  },
  exportCampaign: {
    summary: 'All that you may see of a campaign, as a file',
    response: { 200: z.custom<unknown>().meta({ type: 'object' }) },
  },
  story: {
    summary: 'The story as you may see it',
    response: gives('text/markdown'),
  },

  importAdventure: {
    summary: "Put an adventure into the narrator's prep, from Markdown or a zip",
    description: WITH_PROGRESS,
    querystring: z.object({
      name: z.string().max(255).optional().describe("The file's name."),
      preview: z.enum(['true', 'false']).optional().describe('Report, and store nothing.'),
      setting: z
        .enum(['true', 'false'])
        .optional()
        .describe('Also switch to the setting that it names.'),
    }),
    ...takesFile,
    response: { 200: replies.adventureReport },
  },
  exportAdventure: {
    summary: "The narrator's prep, as an adventure",
    response: gives('application/zip'),
  },

  settingLists: {
    summary: "The setting's ready-made characters and gear, and for the narrator all of it",
    response: { 200: z.custom<SettingLists>().meta({ type: 'object' }) },
  },
  exportSetting: {
    summary: "The table's setting, as YAML",
    response: gives('application/yaml'),
  },
  importSetting: {
    summary: 'Give the table a setting of its own, from YAML',
    description: 'A refusal has a line for each mistake.',
    querystring: z.object({
      seen: z
        .string()
        .max(20)
        .optional()
        .describe('Refuse it unless the lists still have this tag.'),
    }),
    ...takesFile,
    response: { 200: replies.done },
  },
  rewordSetting: {
    summary: "Change the name or some words of the table's setting",
    body: requests.rewording,
    response: { 200: replies.done },
  },

  invite: {
    summary: 'The ways into a campaign',
    description: 'For the narrator, and the shared screen while it shows the invite.',
    response: { 200: replies.invite },
  },
  replaceInvite: {
    summary: "Replace the invite, the code and the shared screen's key",
    response: { 200: replies.invite },
  },
  issueCode: {
    summary: 'Issue a spoken code, which lasts an hour',
    response: { 200: replies.invite },
  },
  tryCode: {
    summary: "Turn a spoken code into the invite's token",
    body: requests.spokenCode,
    response: { 200: z.object({ token: requests.token }) },
  },
  invitation: {
    summary: 'What an invite leads to',
    params: byInvite,
    response: { 200: replies.invitation },
  },
  join: {
    summary: 'Take a seat or, if you were removed, ask the narrator for one',
    params: byInvite,
    body: requests.joining,
    response: { 200: replies.joined },
  },

  sharing: {
    summary: 'Whether friends elsewhere can reach this server',
    response: { 200: replies.sharing },
  },
  share: {
    summary: 'Open a tunnel to this server, or close it',
    description: 'Only from the computer that runs it. Ask `sharing` to see when it is open.',
    body: requests.sharing,
    response: { 200: replies.sharing },
  },

  seatLink: {
    summary: 'A one-time link that brings your seat to another device',
    response: { 200: replies.seatLink },
  },
  seatOffer: {
    summary: 'The seat that a link leads to',
    params: byLink,
    response: { 200: replies.seatOffer },
  },
  takeSeat: {
    summary: 'Take that seat, which uses the link up',
    params: byLink,
    response: { 200: replies.opened },
  },

  openAccount: {
    summary: 'Put a name and a password on your campaigns and seats',
    body: requests.newAccount,
    response: { 200: replies.done },
  },
  changePassword: {
    summary:
      'Change your password, which signs out your other devices and ends those that you linked',
    body: requests.passwordChange,
    response: { 200: replies.done },
  },
  signIn: {
    summary: 'Sign in',
    body: requests.signingIn,
    response: { 200: replies.done },
  },
  signOut: {
    summary: 'Sign out',
    response: { 200: replies.done },
  },

  makeSeatKey: {
    summary: "Make a guest's seat key, in place of any earlier one",
    response: { 200: replies.seatKey },
  },
  useSeatKey: {
    summary: 'Sign in as the guest whose seat key this is',
    body: requests.returning,
    response: { 200: replies.seatKey },
  },

  devices: {
    summary: 'The devices that are signed in as you, or that share a seat of yours',
    response: { 200: replies.devices },
  },
  endDevice: {
    summary: 'End another of your devices, and every link to your seats that is still unused',
    params: z.object({ id: requests.token }),
    response: { 200: replies.done },
  },

  push: {
    summary: "This device's notifications",
    response: { 200: notices.pushStatus },
  },
  setPush: {
    summary: 'Turn notifications on for this device, or change its quiet hours',
    body: notices.pushSettings,
    response: { 200: replies.done },
  },
  endPush: {
    summary: 'Turn notifications off for this device',
    response: { 200: replies.done },
  },
  testPush: {
    summary: 'Send this device a notification now',
    response: { 200: notices.trial },
  },

  webhook: {
    summary: 'Whether the table posts to a webhook, and how that is going',
    response: { 200: notices.webhookStatus },
  },
  setWebhook: {
    summary: "Set the webhook's address, or what it posts",
    body: notices.webhookSettings,
    response: { 200: replies.done },
  },
  endWebhook: {
    summary: 'Remove the webhook',
    response: { 200: replies.done },
  },
  testWebhook: {
    summary: 'Post a test message to the webhook now',
    response: { 200: notices.trial },
  },

  section: {
    summary:
      "The journal, your notes, the narrator's prep or the scene's history, which snapshots leave out",
    params: z.object({ id: z.string(), name: z.enum(SECTION_NAMES) }),
    querystring: z.object({ have: z.string().max(64).optional() }),
    response: { 200: replies.section },
  },

  search: {
    summary: 'Search the story',
    querystring: requests.searching,
    response: { 200: replies.searchResults },
  },
  history: {
    summary: 'What a character has gained, lost and learned',
    params: z.object({ id: z.string(), character: z.string().regex(/^c[\w-]{1,23}$/) }),
    querystring: requests.searching.omit({ words: true }),
    response: { 200: replies.searchResults },
  },
  recap: {
    summary: "A session's recap",
    params: z.object({ id: z.string(), number: z.coerce.number().describe('From 1.') }),
    response: { 200: replies.recap },
  },
  faces: {
    summary: 'How often each face has come up for each person',
    response: { 200: replies.faceCounts },
  },

  addPicture: {
    summary: 'Upload a picture, for a scene or a handout to refer to',
    ...takesFile,
    response: { 200: z.object({ picture: pictureId }) },
  },
  addPortrait: {
    summary: 'Upload a portrait, for a face to refer to. It is cut square and stored small.',
    ...takesFile,
    response: { 200: z.object({ portrait: pictureId }) },
  },
  picture: {
    summary: 'A picture that you may see',
    params: z.object({ id: z.string(), picture: pictureId }),
    querystring: z.object({
      size: z.literal('full').optional().describe('Without it, a copy of at most 1,600 pixels.'),
    }),
    response: gives('image/webp'),
  },

  saved: {
    summary: 'Your saved foes and encounters',
    params: bySystem,
    response: { 200: replies.savedFoes },
  },
  save: {
    summary: 'Save a foe or an encounter',
    params: bySystem,
    body: requests.saving,
    response: { 200: replies.done },
  },
  unsave: {
    summary: 'Remove a saved foe or encounter',
    params: bySystem.extend({ id: requests.token }),
    response: { 200: replies.done },
  },

  odds: {
    summary: 'The exact chance of each outcome of a roll',
    body: requests.oddsQuestion,
    response: { 200: z.object({ odds: z.record(z.string(), z.number()) }) },
  },
} satisfies Record<RouteName, RouteSchema>;

type SchemaOf<Name extends RouteName> = (typeof ROUTE_SCHEMAS)[Name];

type ParamsIn<Path> = Path extends `${string}:${infer Param}/${infer Rest}`
  ? Param | ParamsIn<Rest>
  : Path extends `${string}:${infer Param}`
    ? Param
    : never;

/** A value for each `:name` in a route's path, and its body, query and headers if it has any. */
export type RequestOf<Name extends RouteName> = Record<
  ParamsIn<(typeof ROUTES)[Name][1]>,
  string | number
> & {
  [Part in keyof SchemaOf<Name> & ('body' | 'querystring' | 'headers')]: z.input<
    SchemaOf<Name>[Part]
  >;
};

export type BodyOf<Name extends RouteName> =
  SchemaOf<Name> extends { body: infer Body } ? z.input<Body> : never;

export type ReplyOf<Name extends RouteName> = z.output<
  SchemaOf<Name>['response'][keyof SchemaOf<Name>['response']]
>;
