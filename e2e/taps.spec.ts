import { expect, test } from './support/fixtures.ts';
import { TAPS, type Gesture } from '../bench/src/pace/gestures.ts';
import { contestsView } from '@riposte/engine/systems/contests';
import { clientOf } from './support/client.ts';
import { bid, readyPlayer } from './support/contests.ts';
import type { Person } from './support/person.ts';

test.use({ skipsTheDoor: true });

/** The first named acts first. */
async function startFight(narrator: Person, acting: string[]) {
  const client = await clientOf(narrator, contestsView);
  const does = async (command) => expect(await client.send(command)).toMatchObject({ ok: true });
  const sheet = {
    attributes: { brawn: 3, agility: 3, wisdom: 3, charm: 3 },
    weapons: ['w0-dagger'],
    armour: 0,
  };
  await does({ type: 'addNpcs', name: 'Thug', count: 3, ...sheet });
  for (const name of ['Orla', 'Krell']) await does({ type: 'addNpcs', name, ...sheet });
  await does({ type: 'setWindowSeconds', seconds: 0 });
  const cast = Object.values(client.seated.view.play.characters);
  const parties = ['player', 'foe'].map((role) => ({
    name: `the ${role}s`,
    members: cast.filter((one) => one.role === role).map(({ id }) => id),
  }));
  await does({ type: 'startContest', kind: 'fight', parties });
  for (const [index, name] of acting.entries()) {
    const character = cast.find((one) => one.name === name).id;
    await does({ type: 'setPlace', character, rank: acting.length - index, hasAction: true });
  }
  client.close();
}

test('each decision in a fight takes the taps that the benchmark counts', async ({ group }) => {
  const narrator = await group.narrator();
  const [wren, bram] = [await readyPlayer(group, 'Wren'), await readyPlayer(group, 'Bram')];
  const tv = await group.television(narrator);
  await startFight(narrator, ['Thug 1', 'Thug 2', 'Thug 3', 'Orla', 'Krell', 'Bram', 'Wren']);

  const counted: Partial<Record<Gesture, number>> = {};
  async function count(gesture: Gesture, person: Person, steps: () => Promise<unknown>) {
    counted[gesture] = await person.tapsFor(steps);
  }
  const taps = (gesture: Gesture, person: Person, ...buttons: (string | RegExp)[]) =>
    count(gesture, person, () => person.decide(...buttons));

  await expect(narrator.dock.getByRole('radio', { name: 'Thugs ×3' })).toBeChecked();
  await narrator.looksRight('taps-1-order');
  await taps('usualMove', narrator, /^Bram/);
  await expect(wren.dock).toContainText('Stop Thug 1?');
  await wren.looksRight('taps-2-for-a-friend');
  await taps('notThisRound', wren, /^Not this round/);
  await expect(wren.dock).toContainText('Sitting this round out');
  await taps('letItHappen', bram, 'Let it happen');

  // The second thug follows untouched, and only the target is asked.
  await expect(bram.dock).toContainText('Stop Thug 2?');
  await expect(wren.button('Interrupt')).toBeVisible();
  await expect(wren.button('Let it happen')).toHaveCount(0);
  await wren.looksRight('taps-3-sitting-out');
  await bram.looksRight('taps-4-target');
  await bram.dock.getByLabel('In your own words').fill('Asks after his mother');
  await bram.looksRight('taps-5-own-words');
  await bram.isAccessible();
  await taps('defend', bram, /^Charm/);
  await expect(wren.stage).toContainText('Asks after his mother');
  await expect(tv.stage).toContainText('Asks after his mother');
  await expect(wren.dock).not.toContainText('Stop Bram?');
  await wren.decide('Ask me again');
  await expect(wren.dock).not.toContainText('Sitting this round out');

  await narrator.looksRight('taps-6-narrator-window');
  await count('stepInWithAnother', narrator, async () => {
    await narrator.touch(narrator.dock.getByRole('radio', { name: /^Orla/ }));
    await narrator.decide('Interrupt', /^Shove/);
  });
  await expect(wren.dock).toContainText('Stop Orla?');
  await taps('stepIn', wren, 'Interrupt', /^Shove/);
  await narrator.decide(/^Not this round/);

  await count('playersBid', wren, () => bid(wren, 9));
  await narrator.looksRight('taps-7-narrator-bids');
  await count('narratorsBid', narrator, () => bid(narrator, 0));
  await expect(wren.story).toContainText('Wren beats Orla');
  await expect(narrator.dock).toContainText('Thug 2 bids');
  await bid(narrator, 0);
  await expect(narrator.dock).toContainText('Still to follow your order: Thug 3');
  await narrator.looksRight('taps-8-pending');
  await narrator.decide('Take it back');
  await expect(narrator.dock).not.toContainText('Still to follow');
  await tv.looksRight('taps-9-tv');
  await bid(bram, 9);
  await expect(wren.stage.getByRole('article', { name: 'The reveal' })).toContainText(
    /Asks after his mother.*Bram prevails/s,
  );

  await expect(narrator.dock).toContainText('What does Thug 3 do?');
  await taps('moveAndTarget', narrator, /^Taunt/, /^Wren/);
  await expect(wren.story).toContainText(/Thug 3 → Wren.*taunt/);
  expect(counted).toEqual(TAPS);
});
