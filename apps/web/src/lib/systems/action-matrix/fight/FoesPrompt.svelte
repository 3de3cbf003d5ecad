<!-- M20: the narrator's side of a round. -->
<script lang="ts">
  import {
    isDecided,
    npcsToAct,
    usualTarget,
    type Save,
  } from '@riposte/engine/systems/action-matrix';
  import Question from '$lib/dock/Question.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { counted, isolated } from '$lib/ui/text.ts';
  import AttackDialog from './AttackDialog.svelte';
  import PinnedButtons from '../checks/PinnedButtons.svelte';
  import { useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'foes'> } = $props();
  const table = useMatrix();
  const { play } = $derived(table);

  const USUAL_SAVES = [
    { value: 'reflexes', label: 'Reflexes' },
    { value: 'physical', label: 'Physical' },
    { value: 'mental', label: 'Mental' },
  ] as const;
  let save = $state<Save>('reflexes');

  const npcs = $derived(npcsToAct(play));
  const owed = $derived(table.awaited.filter(({ seat }) => seat !== table.seat).length);
  const blows = $derived(npcs.map((npc) => `${npc.name} → ${usualTarget(play, npc)?.name}`));
</script>

{#if isDecided(play)}
  <Question text="One side has nobody left">End it, or send in more</Question>
  <button class="large primary" data-key="e" onclick={() => table.send({ type: 'endFight' })}>
    End the fight
  </button>
{:else}
  {#if npcs.length}
    <Question text="Your side acts" />
    <ul class="small muted" aria-label="Who attacks whom">
      {#each blows as blow, index (index)}<li>{isolated(blow)}</li>{/each}
    </ul>
    <Choice label="They are met with" options={USUAL_SAVES} bind:value={save} />
  {:else}
    <Question text="Everyone has acted">
      {owed ? `Waiting for ${counted(owed, 'answer')}` : ''}
    </Question>
  {/if}
  <PinnedButtons>
    <Opener class="large two-line" data-key="c">
      One attack…
      {#snippet dialog(onclose)}<AttackDialog {prompt} {save} {onclose} />{/snippet}
    </Opener>
    <button
      class={['large two-line', { primary: !npcs.length && !owed }]}
      data-key="n"
      onclick={() => table.send({ type: 'endRound', prompt: prompt.id })}
    >
      Next round
    </button>
    <button
      class="large two-line primary"
      data-key="a"
      disabled={!npcs.length}
      onclick={() => table.send({ type: 'attackWithAll', prompt: prompt.id, save })}
    >
      All attack
    </button>
  </PinnedButtons>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
  }
</style>
