<script lang="ts">
  import { characterIn, known, listed } from '@riposte/engine';
  import {
    aboutOf,
    isDefence,
    prospectsOf,
    THRESHOLD,
    type Aim,
    type Extras,
  } from '@riposte/engine/systems/action-matrix';
  import { isolated, joined } from '$lib';
  import { Send, useMatrix, type PromptOf } from '../table.ts';
  import PoolPanel from './PoolPanel.svelte';

  let { prompt }: { prompt: PromptOf<'call'> } = $props();
  const table = useMatrix();

  const STAKES: Partial<Record<Aim['kind'], string>> = {
    withstand: 'A failure is a wound.',
    dire: 'This could take you out.',
    extraSave: 'Anything but a failure keeps you in.',
    wound: 'Success: you do. Mixed: you pick half.',
  };
  const DECLINES: Partial<Record<Aim['kind'], string>> = { craft: 'Abandon', extraSave: 'Decline' };

  const { aim, threshold, sides } = $derived(prompt.task);
  const about = $derived(aboutOf(prompt.task));
  const side = $derived(known(sides[prompt.side]));
  const other = $derived(sides[1 - prompt.side]);
  const opponent = $derived(prospectsOf(table.play, prompt.task)[1 - prompt.side]);
  const notes = $derived([
    other &&
      (isDefence(aim) && opponent
        ? `Beat ${opponent.pool.length > 1 ? 'the highest of' : 'their'} ${listed(opponent.pool.map((sides) => `d${sides}`))}.`
        : `Opposed by ${characterIn(table.play, other.character).name}.`),
    threshold !== THRESHOLD && `Success takes ${threshold}.`,
    aim.kind === 'wound' && aim.grave ? 'Succeed, or you are down.' : STAKES[aim.kind],
  ]);
  let extras = $state<Extras>({ items: [] });

  async function roll(extras: Extras) {
    if (await table.send({ type: 'answerCall', prompt: prompt.id, ...extras })) table.tab = 'table';
  }
</script>

{#if about || notes.some(Boolean)}
  <p class="lines">
    {#if about}<span class="told">{isolated(about)}</span>{/if}
    <span class="small muted">{isolated(joined(notes, ' '))}</span>
  </p>
{/if}
<PoolPanel
  character={characterIn(table.play, side.character)}
  terms={side}
  {threshold}
  {opponent}
  bind:extras
  onroll={roll}
>
  {#snippet aside()}
    {#if DECLINES[aim.kind]}
      <Send command={{ type: 'declineCall', prompt: prompt.id }}>{DECLINES[aim.kind]}</Send>
    {/if}
  {/snippet}
</PoolPanel>
