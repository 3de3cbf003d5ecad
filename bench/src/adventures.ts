// Previewing and importing a narrator's notes, for one evening and for a whole campaign.
import { readFileSync } from 'node:fs';
import { Api } from '@riposte/protocol';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { beside } from './aged.ts';
import { FightTable } from './fight-table.ts';
import { SUBJECTS, withSubject } from './subjects.ts';

const EXAMPLE = readFileSync(new URL('../../examples/drowned-bell.md', import.meta.url), 'utf8');
/** The example's first scene, as a note of its own. */
const NOTE = EXAMPLE.split(/^## .*$/m)[1] ?? '';

async function vaultOf(notes: number, pictures: number): Promise<Blob> {
  const files: Record<string, Uint8Array> = {};
  for (let note = 0; note < notes; note++)
    files[`Scene ${note}.md`] = Buffer.from(note < pictures ? `![[${note}.jpg]]\n${NOTE}` : NOTE);
  const noise = { type: 'gaussian', mean: 128, sigma: 12 } as const;
  // Noise that is drawn small and enlarged compresses about as a painting does.
  const create = { width: 480, height: 270, channels: 3, background: 'grey', noise } as const;
  for (let picture = 0; picture < pictures; picture++)
    files[`${picture}.jpg`] = await sharp({ create }).resize(1920, 1080).jpeg().toBuffer();
  return new Blob([zipSync(files)]);
}

export function measureAdventures() {
  return withSubject(SUBJECTS.postgres, async ({ server: { home } }) => {
    const neighbour = await FightTable.open(home, 1);
    async function timesOf(vault: Blob) {
      const api = new Api(home);
      const { campaign } = await api.startCampaign({ name: 'Salt', system: 'contests' });
      const send = (preview: 'true' | 'false') =>
        beside(neighbour, () =>
          api.importAdventure(campaign, vault, { name: 'Vault.zip', preview }),
        );
      return { preview: await send('true'), import: await send('false') };
    }
    const figures = {
      small: await timesOf(await vaultOf(10, 2)),
      large: await timesOf(await vaultOf(500, 100)),
    };
    neighbour.close();
    return figures;
  });
}
