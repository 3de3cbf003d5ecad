import {
  campaignName,
  id,
  LIMITS,
  line,
  lookId,
  personName,
  pictureId,
  SETTING_IDS,
} from '@riposte/engine';
import * as z from 'zod';
import { TUNNELS } from './links.ts';
import { REACTIONS, type Signal } from './signals.ts';

/** Random, so that it says nothing about who sent it (G9). */
export const commandId = z.string().regex(/^[\w-]{12,40}$/);
export const commandEnvelope = z.object({ type: z.string().max(40) });
export const storyCursor = z.int32().min(1);
export const token = z.string().regex(/^[\w-]{1,64}$/);

const fraction = z.number().min(0).max(1);
export const signal: z.ZodType<Signal> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('reaction'), reaction: z.enum(REACTIONS) }),
  z.strictObject({ type: z.literal('ping'), picture: pictureId, x: fraction, y: fraction }),
]);

export const newCampaign = z.strictObject({
  name: campaignName,
  system: z.string().max(40),
  setting: z
    .enum(SETTING_IDS, `The setting must be one of ${SETTING_IDS.join(', ')}.`)
    .optional()
    .describe('Its words, lists and look. Fantasy, if left out.'),
  look: lookId
    .optional()
    .describe('The accent colour, type and default place, if not those of the setting.'),
  key: z.string().max(200).optional().describe('The narrator key, if the host set one.'),
});
export const rewording = z.strictObject({
  name: z.string().max(LIMITS.phrase).optional(),
  words: z.record(z.string().max(LIMITS.name), z.string().max(LIMITS.phrase)).default({}),
});
export const campaignChanges = z.strictObject({
  name: campaignName.optional(),
  archived: z.boolean().optional(),
});
export const joining = z.strictObject({
  name: personName,
  claims: id.optional().describe('Asks the narrator for this old seat back.'),
  watching: z.boolean().optional(),
});
export const oddsQuestion = z.looseObject({ system: z.string().max(40) });
export const saving = z.strictObject({
  title: line('The name', LIMITS.title),
  sheets: z.array(z.unknown()),
});
export const searching = z.object({
  words: line('What to search for', LIMITS.phrase),
  before: z.coerce.number().pipe(storyCursor).optional().describe('The seq to look back from.'),
});

/** Whatever its case, spaces and dashes. */
const typedCode = (length: number, rule: string) =>
  z
    .string()
    .max(40, rule)
    .overwrite((typed) =>
      typed
        .normalize('NFKC')
        .toUpperCase()
        .replace(/[^A-Z\d]/g, ''),
    )
    .length(length, rule);

export const spokenCode = z.strictObject({
  code: typedCode(6, 'A code is six letters and digits, such as KXQ-7MD.'),
});

export const returning = z.strictObject({
  key: typedCode(12, 'A seat key is twelve letters and digits, in three groups of four.'),
  mergeSeats: z
    .boolean()
    .optional()
    .describe("If this device has seats, give them to the key's holder too. Without it, 409."),
});

export const sharing = z.strictObject({
  program: z.enum(TUNNELS).nullable().describe('Null closes the tunnel.'),
});

const password = z.string().max(200, 'A password can be 200 characters long.');
const newPassword = password.min(8, 'A password needs at least 8 characters.');
export const signingIn = z.strictObject({
  name: personName,
  password,
  mergeSeats: z
    .boolean()
    .optional()
    .describe(
      'Where this device and the account have a seat each, make them one. Without it, 409.',
    ),
});
export const newAccount = z.strictObject({ name: personName, password: newPassword });
export const passwordChange = z.strictObject({ current: password, password: newPassword });

export type Joining = z.input<typeof joining>;
