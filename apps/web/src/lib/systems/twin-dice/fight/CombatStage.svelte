<script lang="ts">
  import { fightersIn, hasEntered, listed, namesOf } from '@riposte/engine';
  import type { Combat } from '@riposte/engine/systems/twin-dice';
  import { isolated, Term } from '$lib';
  import { RULES } from '../glossary.ts';
  import { useTwinDice } from '../table.ts';
  import Declarations from './Declarations.svelte';
  import EntryRow from './EntryRow.svelte';

  let { combat }: { combat: Combat } = $props();
  const table = useTwinDice();

  const latecomers = $derived(
    fightersIn(table.play).filter(({ id, fate }) => !fate && !hasEntered(table.play, id)),
  );
</script>

{#if combat.phase === 'reading'}
  <p class="eyebrow"><Term rule={RULES.order} /></p>
  <ol class="stack tight" aria-label="The list">
    {#each combat.list as entry (entry.id)}<EntryRow {combat} {entry} />{/each}
  </ol>
{:else}
  <Declarations {combat} />
{/if}

{#if latecomers.length}<p class="small muted">
    Joining next round: {isolated(listed(namesOf(latecomers)))}
  </p>{/if}
