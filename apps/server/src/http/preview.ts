import { token } from '@riposte/protocol';
import escapeHtml from 'escape-html';
import type { FastifyRequest } from 'fastify';
import { publicAddress } from '../lan.ts';
import type { Services } from '../services.ts';

export const PREVIEW_PICTURE = 'preview.png';

const HOME = {
  title: 'Riposte',
  description:
    'A live table for role-playing groups. The narrator hosts, and friends join by link.',
};

const invitedTo = (campaign = 'a table') => ({
  title: `You are invited to ${campaign}`,
  description: 'Type your name and take a seat. No account needed, nothing to install.',
});

/**
 * Chat apps keep what they fetch, so this gives the campaign's name and nobody's own. It reads one
 * row, opens no table, and does without the name if the database is down.
 */
async function nameBehind({ store }: Services, invite: string): Promise<string | undefined> {
  if (!token.safeParse(invite).success) return;
  return (await store.invites.byInvite(invite).catch(() => undefined))?.name;
}

/** The page asks for this as soon as its script runs. */
const headStart = (invite: string) =>
  `<link rel="preload" as="fetch" crossorigin href="../api/invites/${escapeHtml(encodeURIComponent(invite))}" />`;

/** The Open Graph tags of the home page or an invite. Crawlers run no script, and need whole addresses. */
export async function previewFor(services: Services, request: FastifyRequest): Promise<string> {
  const { invite } = request.params as { invite?: string };
  const home = publicAddress(services) ?? `${request.protocol}://${request.host}/`;
  const properties = {
    type: 'website',
    site_name: 'Riposte',
    ...(invite === undefined ? HOME : invitedTo(await nameBehind(services, invite))),
    image: home + PREVIEW_PICTURE,
    'image:width': '1200',
    'image:height': '630',
    'image:alt': 'Two crossed swords, and the name Riposte',
  };
  return [
    ...Object.entries(properties).map(
      ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`,
    ),
    '<meta name="twitter:card" content="summary_large_image" />',
    ...(invite === undefined
      ? []
      : ['<meta name="robots" content="noindex" />', headStart(invite)]),
  ].join('\n');
}
