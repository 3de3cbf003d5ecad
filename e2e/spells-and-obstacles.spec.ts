import { addFoes, readyPlayer, setClock, setOrder, startContest } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ skipsTheDoor: true });

test('a caster gets past a dog and a lock, under an alarm', async ({ group }) => {
  const narrator = await group.narrator();
  const ilse = await readyPlayer(group, 'Ilse', 'The Envoy');
  await addFoes(narrator, { Name: 'Orla' }, 'Longbow');
  await setClock(narrator, 'Off');
  await narrator.press('Menu');
  await narrator.dialog.getByRole('switch', { name: /^Real dice/ }).click();
  await narrator.closeDialog();
  const token = (name: string) => ilse.button(new RegExp(`^On stage: ${name}`));
  const alarm = ilse.stage.getByRole('group', { name: 'Alarm' });

  await test.step('outside a contest, a player has one try', async () => {
    for (const name of ['Dog', 'Lock']) {
      await narrator.press('Add an obstacle');
      await narrator.press(name, narrator.dialog);
      await narrator.submit('Add');
    }
    await ilse.decide('Try Dog');
    await ilse.looksRight('obstacle-ways');
    await ilse.press('Charm 75%');
    await ilse.enterFaces(6);
    await expect(ilse.stage).toContainText('Ilse overcomes Dog');
    await expect(token('Dog')).toHaveAccessibleName(/overcome/);
  });

  await test.step('a spell is cast from the dock, and moves the alarm', async () => {
    await startContest(narrator, 'Stealth');
    await ilse.enterFaces(6);
    await setOrder(narrator, ['Ilse', 'Orla']);
    await expect(alarm).toContainText('0 of 8');
    await ilse.decide(/^Spells/);
    await ilse.looksRight('spell-picker');
    await ilse.decide(/^Evil eye/, /^Orla/);
    await narrator.decide('Let it happen');
    await expect(token('Orla')).toHaveAccessibleName(/6 energy/);
    await narrator.decide(/^Search/, /^Ilse/);
    await expect(alarm).toContainText('2 of 8');
    await narrator.looksRight('alarm');
  });

  await test.step('a lock resists, and voiding that winds the alarm back', async () => {
    await ilse.enterFaces(6);
    await setOrder(narrator, ['Ilse', 'Orla']);
    await ilse.decide(/^Obstacle/, 'Agility 50%');
    await narrator.decide('Let it happen');
    await ilse.enterFaces(5);
    await expect(alarm).toContainText('4 of 8');
    await ilse.looksRight('obstacle-resists');
    await narrator.press("Rule on Ilse's action");
    await narrator.press(/^Void/, narrator.dialog);
    await expect(alarm).toContainText('2 of 8');
  });
});
