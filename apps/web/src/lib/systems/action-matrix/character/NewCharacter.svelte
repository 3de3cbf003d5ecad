<script lang="ts">
  import { qualityName, READY_MADE, ROLES, SIZE } from '@riposte/engine/systems/action-matrix';
  import type { ReadyMadeId, Role } from '@riposte/engine/systems/action-matrix';
  import Choice from '$lib/forms/Choice.svelte';
  import { wordOptions } from '$lib/forms/option.ts';
  import { rememberedBy } from '$lib/ui/remembered.svelte.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import Builder from './Builder.svelte';
  import { EMPTY_HAND, surprise } from './hand.ts';
  import { useMatrix } from '../table.ts';

  let { ondone }: { ondone?(): void } = $props();
  const table = useMatrix();

  let name = $state(table.suggestedName);
  let role = $state<Role>('player');
  let isBuilding = $state(false);
  let isTaking = $state(false);
  const draft = rememberedBy(table, 'hand', EMPTY_HAND);

  async function take(readyMade: ReadyMadeId) {
    const [done, called] = [ondone, name.trim() || READY_MADE[readyMade].title];
    isTaking = true;
    if (await table.send({ type: 'takeReadyMade', name: called, role, readyMade })) done?.();
    isTaking = false;
  }
</script>

<TextField label="Character's name" bind:value={name} />
{#if table.isNarrator}<Choice label="Kind" options={wordOptions(ROLES)} bind:value={role} />{/if}
<div class="tiles settling">
  {#each Object.entries(READY_MADE) as [id, { title, knack, deal }] (id)}
    {const best = $derived([deal.actions[0] ?? 0, SIZE + (deal.approaches[0] ?? 0)])}
    <button disabled={isTaking} onclick={() => take(id as ReadyMadeId)}>
      <strong class="told">{title}</strong>
      <span class="small">{knack}</span>
      <span class="small muted">
        Best at {best.map((quality) => qualityName(table.setup, quality)).join(', ')}
      </span>
    </button>
  {/each}
</div>
<div class="split">
  <button onclick={() => (isBuilding = true)}>Build my own</button>
  <button onclick={() => [(draft.value = surprise(EMPTY_HAND)), (isBuilding = true)]}>
    Surprise me
  </button>
</div>
{#if isBuilding}<Builder
    bind:name
    {role}
    {draft}
    {ondone}
    onclose={() => (isBuilding = false)}
  />{/if}

<style>
  .tiles {
    --tile: 9.5rem;
  }
  .tiles button {
    flex-direction: column;
    gap: 0.15rem;
    align-items: start;
    justify-content: start;
    padding: 0.6rem 0.7rem;
    font-weight: 400;
    text-align: start;
  }
  strong {
    font-weight: 600;
  }
</style>
