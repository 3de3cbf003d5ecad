import { resolve } from 'node:path';
import envPaths from 'env-paths';
import * as z from 'zod';
import { StartupError } from './startup-error.ts';

const PORT_RULE = 'must be a number from 0 to 65535';
const FACTOR_RULE = 'must be a number of 1 or more';
const WAIT_RULE = 'must be a number of seconds from 0 to 300';

const schema = z.object({
  PORT: z.coerce
    .number(PORT_RULE)
    .int(PORT_RULE)
    .min(0, PORT_RULE)
    .max(65535, PORT_RULE)
    .default(3000),
  HOST: z.string().optional(),
  DATA_DIR: z
    .string()
    .default(() => envPaths('riposte', { suffix: '' }).data)
    .transform((folder) => resolve(folder)),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  PUBLIC_URL: z
    .url({
      protocol: /^https?$/,
      error: 'must be a full address, such as https://example.org/table/',
    })
    .transform((address) => new URL(new URL(address).pathname.replace(/\/*$/, '/'), address).href)
    .optional(),
  TRUST_PROXY: z.stringbool('must be true or false').default(false),
  SHARE_PATH: z.string().optional(),
  SHARE_WAIT: z.coerce.number(WAIT_RULE).min(0, WAIT_RULE).max(300, WAIT_RULE).default(15),
  NARRATOR_KEY: z.string().optional(),
  METRICS_TOKEN: z.string().optional(),
  LOG_LEVEL: z.enum(['error', 'warn', 'info'], 'must be error, warn or info').default('warn'),
  RATE_LIMIT_FACTOR: z.coerce.number(FACTOR_RULE).min(1, FACTOR_RULE).default(1),
});

export type Settings = z.output<typeof schema>;

export function readSettings(env: Record<string, string | undefined>): Settings {
  // Compose files and shells pass an unset variable as an empty one.
  const given = Object.entries(env).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  );
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  throw new StartupError(
    result.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '),
  );
}
