/** How other devices reach the server, as far as it knows. */
export interface Reach {
  publicUrl: string | null;
  /** Its address on the local network, if phones can reach it there. */
  lanHost: string | null;
}

/** The programs that can open an address for friends elsewhere. */
export const TUNNELS = ['cloudflared', 'tailscale'] as const;
export type TunnelName = (typeof TUNNELS)[number];

export const isLoopback = (hostname: string) =>
  /^(localhost|.+\.localhost|127(\.\d+){3}|\[?::1\]?)$/.test(hostname);

/** A link for another device. `home` is the address of the home page as this one reached it. */
export function linkTo(path: string, { publicUrl, lanHost }: Reach, home: string): URL {
  const link = new URL(path, publicUrl ?? home);
  // On a phone, localhost is the phone.
  if (!publicUrl && lanHost && isLoopback(link.hostname)) link.hostname = lanHost;
  return link;
}

export const inviteLink = (invite: Reach & { token: string }, home: string) =>
  linkTo(`j/${invite.token}`, invite, home);
