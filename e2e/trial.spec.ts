import { addFoes, bid, readyPlayer, setClock, setOrder, startContest } from './support/contests.ts';
import { expect, test } from './support/fixtures.ts';

test('at a trial, a proposal that nobody contests carries', async ({ group }) => {
  const narrator = await group.narrator();
  const wren = await readyPlayer(group, 'Wren', 'The Envoy');
  const bram = await readyPlayer(group, 'Bram', 'The Scholar');
  await bram.press('Menu');
  await bram.choose('Ask me whether to interrupt', 'When I am targeted');
  await bram.looksRight('trial-01-menu');
  await bram.closeDialog();
  await addFoes(narrator, { Name: 'Prosecutor' });
  await addFoes(narrator, { Name: 'Witness' });
  await setClock(narrator, 'Off');
  await startContest(narrator, 'Negotiation', {
    Title: 'The trial of Gull',
    'At stake': "Gull's freedom",
  });
  await setOrder(narrator, ['Prosecutor', 'Witness', 'Bram', 'Wren']);

  await narrator.dock.getByLabel('In your own words').fill('Proposes ten years in the salt mines');
  await narrator.decide(/^Propose/);
  await wren.decide('Let it happen');
  // C21: Bram turned his prompts down, but a proposal is against everyone.
  await expect(bram.dock).toContainText('Stop Prosecutor?');
  await setClock(narrator, '6 s');
  await expect(bram.story).toContainText('Time runs out for Bram.');
  await expect(wren.stage.getByRole('list', { name: 'The chain' })).toContainText(
    /ten years in the salt mines.*Succeeds/,
  );
  await expect(wren.story).toContainText('Prosecutor succeeds unopposed.');

  await test.step('S8 the target is asked all the same, and the clock does not pass for them', async () => {
    await narrator.decide(/^Intimidate/, /^Bram/);
    await expect(bram.dock).toContainText('the table waits for your answer');
    await expect(bram.story).toContainText('Time runs out for Wren.');
    await setClock(narrator, 'Off');
    await bram.decide('Interrupt', /^Object/);
    await wren.decide('Let it happen');
    await bid(bram, 12);
    await bid(narrator, 0);
    await expect(wren.story).toContainText('Witness is foiled.');
  });

  await test.step('C8 a withdrawal that the narrator refuses, and a concession', async () => {
    await wren.decide('More…', /^Withdraw/);
    await expect(wren.stage.getByRole('group', { name: 'Outcome' })).toContainText(
      'Victory for the other side',
    );
    await narrator.press("Rule on Wren's action");
    await narrator.submit(/^Refuse it/);
    await wren.decide('Pass');
    await expect(narrator.stage).toContainText('Round 2');
    await narrator.press('Concede');
    await narrator.submit('Concede');
    await expect(bram.stage.getByRole('group', { name: 'Outcome' })).toContainText(
      /Victory for the party.*conceded.*Gull's freedom/,
    );
  });
});
