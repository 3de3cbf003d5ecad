<script lang="ts">
  import { characterIn, isFighting, known, listed } from '@riposte/engine';
  import {
    aboutOf,
    hasActed,
    isAnAction,
    isDefence,
    isInPeril,
    THRESHOLD,
    type Aim,
    type Extras,
  } from '@riposte/engine/systems/action-matrix';
  import { isolated, joined, keepDraft } from '$lib';
  import { Send, useMatrix, type PromptOf } from '../table.ts';
  import PoolPanel from './PoolPanel.svelte';

  let { prompt }: { prompt: PromptOf<'call'> } = $props();
  const table = useMatrix();

  const DECLINES: Partial<Record<Aim['kind'], string>> = { craft: 'Abandon', extraSave: 'Decline' };

  const { aim, threshold, sides } = $derived(prompt.task);
  const about = $derived(aboutOf(table.setup, prompt.task));
  const { character } = $derived(known(sides[prompt.side]));
  const other = $derived(sides[1 - prompt.side]);

  const stakes = $derived.by(() => {
    if (aim.kind === 'withstand') return table.say('A failure is a wound.');
    if (aim.kind === 'dire') return 'This could take you out.';
    if (aim.kind === 'wound')
      return aim.grave ? 'Succeed, or you are down.' : 'Success: you do. Mixed: you pick half.';
    if (aim.kind !== 'extraSave') return undefined;
    if (aim.first === 'mixed')
      return 'You stay in whatever you roll, and a success spares you the Detail.';
    return aim.isNinthWound && isInPeril(table, character)
      ? 'A failure takes you out, and a mixed result puts you down.'
      : 'Anything but a failure keeps you in.';
  });
  const opposition = $derived.by(() => {
    if (!other) return threshold !== THRESHOLD && `Success takes ${threshold}.`;
    const dice = other.declared?.pool.map((sides) => `d${sides}`);
    if (dice && isDefence(aim))
      return `Beat ${dice.length > 1 ? 'the highest of' : 'their'} ${listed(dice)}.`;
    return `Opposed by ${characterIn(table.play, other.character).name}${dice ? '' : ', who may yet add dice'}.`;
  });
  const usesTurn = $derived(
    isAnAction(prompt.task, prompt.side) &&
      isFighting(table.play, character) &&
      !hasActed(table.play, character),
  );
  const notes = $derived(
    joined([opposition, stakes, usesTurn && 'It is your action this round.'], ' '),
  );

  const draft = keepDraft(
    () => `extras.${prompt.task.id}.${prompt.side}`,
    (): Extras => ({ items: [] }),
  );

  async function roll(extras: Extras) {
    if (!(await table.send({ type: 'answerCall', prompt: prompt.id, ...extras }))) return;
    table.tab = 'table';
    await draft.discard();
  }
</script>

{#if about || notes}
  <p class="lines">
    {#if about}<span class="told">{isolated(about)}</span>{/if}
    <span class="small muted">{isolated(notes)}</span>
  </p>
{/if}
<PoolPanel call={prompt.task} side={prompt.side} bind:extras={draft.fields} onroll={roll}>
  {#snippet aside()}
    {#if DECLINES[aim.kind]}
      <Send key="x" command={{ type: 'declineCall', prompt: prompt.id }}>{DECLINES[aim.kind]}</Send>
    {/if}
  {/snippet}
</PoolPanel>
