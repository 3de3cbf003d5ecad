import { readyPlayer } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ skipsTheDoor: true });

test('a neutral is met, rolled for, unmasked and fought, and the journal keeps up', async ({
  group,
}) => {
  const narrator = await group.narrator();
  const wren = await readyPlayer(group, 'Wren');
  const openOrla = () => narrator.press('Orla', narrator.cast);

  await test.step('the narrator makes someone up', async () => {
    await narrator.press('Start a scene');
    await narrator.fill({ Title: 'The docks' });
    await narrator.submit(/^Start/);
    await narrator.press('Add person');
    await narrator.fill({
      Name: 'Orla',
      'What the players see (optional)': 'Smiles as if she had already counted your money.',
      'Secret, for you alone (optional)': 'She sold the MARK.',
      'Faction (optional)': 'The Lightermen',
      'Secret faction (optional)': 'The MARK Choir',
    });
    await narrator.choose('Rank, for you alone', 'Boss');
    await narrator.looksRight('people-1-new');
    await narrator.submit('Bring them in');
    await expect(wren.button('On stage: Orla, neutral')).toBeVisible();
  });

  await test.step('she speaks and rolls, and a name leads to her entry', async () => {
    await openOrla();
    await narrator.button('Roll for them').waitFor();
    await narrator.looksRight('people-2-card');
    await narrator.press('Roll for them');
    await narrator.choose('Against', 'Wren');
    await narrator.looksRight('people-3-roll');
    await narrator.submit('Roll behind the screen');
    await expect(wren.story).toContainText(/Orla (succeeds|fails) against Wren/);
    await openOrla();
    await narrator.submit('Speak as them');
    await narrator.say('Ask for [[Orla]], never for [[Vane]].');
    await wren.openTab('Story');
    await expect(wren.story).toContainText('Ask for Orla, never for Vane.');
    await expect(wren.story.getByRole('link')).toHaveText(['Orla']);
    await wren.touch(wren.story.getByRole('link'));
    await expect(wren.dialog).toContainText('First met: The docks');
    await expect(wren.dialog).toContainText('The Lightermen');
    expect(await wren.page.content()).not.toMatch(/MARK|Boss/);
    await wren.looksRight('people-4-entry');
  });

  await test.step('the secret comes out, and she turns on the party', async () => {
    await openOrla();
    await narrator.press('Reveal the secret');
    await narrator.fill({ 'What they learn': 'She sold the clapper.' });
    await narrator.submit('Tell everyone');
    await expect(wren.dialog).toContainText('She sold the clapper.');
    await narrator.confirm('Make a foe');
    await narrator.press(/^The Lightermen/, narrator.dialog);
    await narrator.press('Hostile');
    await wren.closeDialog();
    await wren.openTab('Journal');
    await wren.page.getByRole('searchbox').fill('clapper');
    await expect(wren.page.getByRole('group', { name: 'Among those met' })).toContainText(
      /Orla\s*Foe/,
    );
    await wren.page.getByRole('searchbox').fill('');
    await wren.looksRight('people-5-journal');
    await wren.isAccessible();
    await wren.press(/^Factions/);
    await expect(wren.page.getByRole('group', { name: 'Factions' })).toHaveText(
      /^\s*The Lightermen\s*Hostile\s*$/,
    );
    expect(await wren.page.content()).not.toContain('MARK');
  });
});
