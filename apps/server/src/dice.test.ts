import { Api, unpackCommit } from '@riposte/protocol';
import { expect, it, vi } from 'vitest';
import { verifyCampaignFile } from './files/verify.ts';
import { riposte, scratchFile } from './testing/command-line.ts';
import { upToBids } from './testing/duel.ts';
import { blobOf, exportOf } from './testing/files.ts';
import { narratorAt, Person, serverWith } from './testing/people.ts';

const D20S = { type: 'rollNotation', notation: '10d20' };
const verified = (text) => verifyCampaignFile(Buffer.from(text));
const drawsIn = ({ commits }) =>
  commits
    .flatMap(({ events }) => events.map(([, event]) => event))
    .filter(({ type }) => type === 'diceDrawn');

it("riposte verify passes a fight, names an altered roll, and matches two people's exports", async () => {
  const { narrator, wren, bram } = await upToBids((await serverWith()).home);
  await wren.does({ ...D20S, to: [] });
  await wren.does(D20S);
  const [text, { draws }] = [await exportOf(bram), wren.view];
  const passed = await riposte({}, 'verify', scratchFile(text));
  expect(passed.code).toBe(0);
  expect(passed.stdout).toContain(
    `${draws - 1} rolls checked and found true.\n1 roll unchecked: hidden`,
  );
  const own = await verified(await exportOf(wren));
  expect([own.counts.checked, own.faults]).toEqual([draws, []]);
  expect(passed.stdout).toContain(own.fingerprint);

  const keysReversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  expect((await verified(JSON.stringify(JSON.parse(text), keysReversed, 2))).faults).toEqual([]);

  const file = JSON.parse(text);
  drawsIn(file).at(-1).faces[0] += 1;
  const failed = await riposte({}, 'verify', scratchFile(JSON.stringify(file)));
  expect([failed.code, failed.stdout]).toEqual([
    1,
    expect.stringContaining(`Roll ${draws} was altered`),
  ]);
  expect(failed.stdout).not.toContain(own.fingerprint);

  file.commits.pop();
  expect((await verified(JSON.stringify(file))).faults.join()).toContain(
    `Roll ${draws} is missing`,
  );
  drawsIn(file)[0].dice = [0];
  expect((await verified(JSON.stringify(file))).faults.join()).toMatch(/cannot be read.*missing/);

  const faces = await narrator.api.faces(narrator.campaign);
  const d20s = faces.filter(({ sides }) => sides === 20);
  expect(d20s.map(({ name, counts }) => [name, counts.reduce((a, b) => a + b)])).toEqual([
    ['Wren', 10],
  ]);
  expect(
    faces
      .filter(({ sides }) => sides === 6)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Narrator', 'Wren']);
});

it('a duplicate and an import get secrets of their own, which no export holds', async () => {
  const { home, services } = await serverWith();
  const narrator = await narratorAt(home);
  await narrator.does(D20S);
  const [file, api] = [await exportOf(narrator), new Api(home)];
  expect(file).not.toContain(await services.store.campaigns.diceSecretOf(narrator.campaign));
  const people = [
    narrator,
    await new Person(
      narrator.api,
      (await narrator.api.copyCampaign(narrator.campaign)).campaign,
    ).live(),
    await new Person(api, (await api.importCampaign(blobOf(file))).campaign).live(),
  ];
  const keys = [];
  for (const person of people) {
    await person.does(D20S);
    const text = await exportOf(person);
    expect(await verified(text)).toMatchObject({
      counts: { checked: 2 },
      faults: [],
      newSecrets: Number(person !== narrator),
    });
    keys.push(...drawsIn(JSON.parse(text)).map(({ key }) => key));
  }
  // The first roll is common to all three.
  expect(new Set(keys).size).toBe(4);
});

it('G3 a failed write shows no key, and the retry rolls the same faces', async () => {
  const { home, services } = await serverWith();
  const narrator = await narratorAt(home);
  const { socket, of, heard } = narrator.bareSocket();
  await expect.poll(() => of('snapshot')).toHaveLength(1);
  const append = vi
    .spyOn(services.store.log, 'append')
    .mockRejectedValueOnce(new Error('Disk full'));
  socket.emit('command', 'a-chosen-command-id', D20S);
  await expect.poll(() => of('refused')).toHaveLength(1);
  const { events } = append.mock.calls[0][1];
  expect(JSON.stringify(heard)).not.toContain(events[0][1].key);
  socket.emit('command', 'a-chosen-command-id', D20S);
  await expect.poll(() => of('commit')).toHaveLength(1);
  expect(unpackCommit(of('commit')[0].slice(1), narrator.seat).events).toEqual(events);
});
