<script lang="ts">
  import { listed } from '@riposte/engine';
  import { currentEntry, standing, type Combat } from '@riposte/engine/systems/twin-dice';
  import Term from '$lib/ui/Term.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import Declarations from './Declarations.svelte';
  import EntryRow from './EntryRow.svelte';
  import { RULES } from './glossary.ts';
  import { useTwinDice } from './table.ts';

  let { combat }: { combat: Combat } = $props();
  const table = useTwinDice();

  const current = $derived(currentEntry(combat));
  const latecomers = $derived(standing(table.play, combat.latecomers).map(({ name }) => name));
</script>

<div class="spread title">
  <h2 dir="auto">{combat.title}</h2>
  <span class="badge">Round {combat.round}</span>
</div>

{#if combat.phase === 'reading'}
  <p class="eyebrow"><Term rule={RULES.order} /></p>
  <ol class="stack tight" aria-label="The list">
    {#each combat.list as entry (entry.id)}<EntryRow
        {combat}
        {entry}
        isCurrent={entry === current}
      />{/each}
  </ol>
{:else}
  <Declarations {combat} />
{/if}

{#if latecomers.length}<p class="small muted">
    Joining next round: {isolated(listed(latecomers))}
  </p>{/if}
{#if table.isNarrator}
  <button class="quiet" onclick={() => table.send({ type: 'endCombat' })}>
    Stop the combat here
  </button>
{/if}

<style>
  /* A phone has these in its header. */
  @media (width < 62rem) {
    .title {
      display: none;
    }
  }
</style>
