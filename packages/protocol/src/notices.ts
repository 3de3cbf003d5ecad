// What the routes for web push and the webhook take and give.
import * as z from 'zod';

export const NOTICE_LIMITS = {
  addressLetters: 2000,
  /** Of one seat. Those that turned notifications on last are told. */
  devicesPerSeat: 10,
  /** To one device about one table. After these, one more is allowed every `pushGapMs`. */
  pushesAtOnce: 5,
  pushGapMs: 5 * 60_000,
  /** How far back a name is looked for, after quiet hours or an outage. */
  mentionCommits: 2000,
  postLetters: 2000,
  /** For the results since the last post, and as many for a recap. */
  postsAtOnce: 5,
  answerMs: 10_000,
} as const;

const address = z
  .string()
  .trim()
  .max(NOTICE_LIMITS.addressLetters, 'That address is too long.')
  .describe('A public https address.');
const timeOfDay = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Give a time such as 22:00.');

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const quietHours = z
  .strictObject({ from: timeOfDay, to: timeOfDay })
  .refine(({ from, to }) => from !== to, 'Quiet hours must end at another time than they begin.');
export type QuietHours = z.output<typeof quietHours>;

const zone = z.string().max(64).refine(isTimeZone, 'That is not a time zone.');

export const pushSettings = z.strictObject({
  subscription: z
    .object({
      endpoint: address,
      keys: z.object({ p256dh: z.string().max(100), auth: z.string().max(40) }),
    })
    .describe("The browser's PushSubscription, as JSON."),
  zone: zone.describe('Such as Europe/Lisbon.'),
  quiet: quietHours.nullable(),
});
export type PushSettings = z.output<typeof pushSettings>;

export const pushStatus = z.object({
  key: z.string().describe('The applicationServerKey to subscribe with.'),
  device: z
    .object({ zone: z.string(), quiet: quietHours.nullable() })
    .nullable()
    .describe('Null while notifications are off for this device.'),
});
export type PushStatus = z.output<typeof pushStatus>;

export const trial = z.object({
  problem: z.string().nullable().describe('Null if the service took the message.'),
});

const topics = z.strictObject({ turns: z.boolean(), results: z.boolean(), recaps: z.boolean() });
export type WebhookTopics = z.output<typeof topics>;

export const webhookSettings = z.strictObject({
  address: address.optional().describe('A public https address. Leave it out to keep the old one.'),
  topics: topics.optional(),
});

export const webhookStatus = z.object({
  webhook: z
    .object({
      service: z.string().describe("The end of its host's name. The address is never given back."),
      topics,
      postedAt: z.number().nullable(),
      problem: z.string().nullable().describe('Why the latest post failed.'),
      isStopped: z.boolean().describe('Nothing more is tried until a test works.'),
    })
    .nullable(),
});
export type WebhookStatus = z.output<typeof webhookStatus>;
