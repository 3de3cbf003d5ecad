import type { Invite } from './requests.ts';

export const isLoopback = (hostname: string) =>
  /^(localhost|.+\.localhost|127(\.\d+){3}|\[?::1\]?)$/.test(hostname);

/** The link to give players. `home` is the address of the home page as the narrator reached it. */
export function inviteLink({ token, publicUrl, lanHost }: Invite, home: string): URL {
  const link = new URL(`j/${token}`, publicUrl ?? home);
  // On a phone, localhost is the phone.
  if (!publicUrl && lanHost && isLoopback(link.hostname)) link.hostname = lanHost;
  return link;
}
