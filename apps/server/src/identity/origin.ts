import type { IncomingHttpHeaders } from 'node:http';
import type { Settings } from '../settings.ts';

/** Whether a request comes from our own pages, or from a program, which sends no origin and has nobody's cookie. */
export function isOwnOrigin(
  headers: IncomingHttpHeaders,
  { PUBLIC_URL, TRUST_PROXY }: Settings,
): boolean {
  if (headers.origin === undefined) return true;
  const host = URL.parse(headers.origin)?.host;
  const ours = [
    headers.host,
    PUBLIC_URL && new URL(PUBLIC_URL).host,
    TRUST_PROXY && headers['x-forwarded-host'],
  ];
  return Boolean(host) && ours.includes(host);
}
