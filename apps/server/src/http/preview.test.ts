import { sql } from 'kysely';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { narratorAt, playerOf, serverWith } from '../testing/people.ts';

async function crawl(address) {
  const response = await fetch(address);
  const html = await response.text();
  const tags = html.matchAll(/<meta property="og:([\w:]+)" content="([^"<>]*)" \/>/g);
  return { response, html, ...Object.fromEntries([...tags].map(([, ...tag]) => tag)) };
}

async function invited(env) {
  const server = await serverWith(env);
  const narrator = await narratorAt(server.home);
  const { token } = await narrator.api.invite(narrator.campaign);
  return { ...server, narrator, link: `${server.home}j/${token}` };
}

it('previews an invite with the name of the campaign, a picture, and no name of a person', async () => {
  const { narrator, link, home } = await invited();
  await playerOf(narrator, 'Wren');
  const preview = await crawl(link);
  expect(preview).toMatchObject({
    title: 'You are invited to Salt and Lantern',
    image: `${home}preview.png`,
  });
  expect(preview.html).toContain('noindex');
  expect(preview.html).not.toMatch(new RegExp(`Wren|${narrator.campaign}`));
  const { width, height } = await sharp(
    await (await fetch(preview.image)).arrayBuffer(),
  ).metadata();
  expect([width, height].map(String)).toEqual([preview['image:width'], preview['image:height']]);
  expect((await crawl(home)).title).toBe('Riposte');
});

it("keeps a campaign's name as text", async () => {
  const { narrator, link } = await invited();
  await narrator.does({ type: 'renameCampaign', name: `"><script>$' & $&` });
  expect((await crawl(link)).title).toBe(
    'You are invited to &quot;&gt;&lt;script&gt;$&#39; &amp; $&amp;',
  );
});

it('says nothing about a replaced or mangled invite', async () => {
  const { narrator, link } = await invited();
  await narrator.api.replaceInvite(narrator.campaign);
  for (const address of [link, `${link}%00`])
    expect((await crawl(address)).title).toBe('You are invited to a table');
});

it('finds the picture under PUBLIC_URL', async () => {
  const { link } = await invited({ PUBLIC_URL: 'https://example.org/table' });
  expect((await crawl(link)).image).toBe('https://example.org/table/preview.png');
});

it('gives a crawler no cookie, and writes nothing for it', async () => {
  const { narrator, link, home, services } = await invited();
  const seatLink = `${home}d/${(await narrator.api.seatLink(narrator.campaign)).token}`;
  const writes = async () => (await sql`select total_changes()`.execute(services.store.db)).rows;
  const before = await writes();
  for (const address of [link, seatLink]) {
    const { response, html } = await crawl(address);
    expect(response.headers.getSetCookie()).toEqual([]);
    expect(html.includes('Salt and Lantern')).toBe(address === link);
  }
  expect(await writes()).toEqual(before);
});
