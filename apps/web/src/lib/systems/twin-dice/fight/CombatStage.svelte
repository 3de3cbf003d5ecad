<script lang="ts">
  import { listed } from '@riposte/engine';
  import { standing, type Combat } from '@riposte/engine/systems/twin-dice';
  import { Confirm, isolated, Term } from '$lib';
  import FightHeading from '$lib/fight/FightHeading.svelte';
  import { RULES } from '../glossary.ts';
  import { useTwinDice } from '../table.ts';
  import Declarations from './Declarations.svelte';
  import EntryRow from './EntryRow.svelte';

  let { combat }: { combat: Combat } = $props();
  const table = useTwinDice();

  const latecomers = $derived(standing(table.play, combat.latecomers).map(({ name }) => name));
  const stop = () => table.send({ type: 'endCombat' });
</script>

<FightHeading fight={combat}>
  <Confirm label="Stop the combat" question="Stop the combat?" onconfirm={stop}>
    Wounds and stress stay as they are.
  </Confirm>
</FightHeading>

{#if combat.phase === 'reading'}
  <p class="eyebrow"><Term rule={RULES.order} /></p>
  <ol class="stack tight" aria-label="The list">
    {#each combat.list as entry (entry.id)}<EntryRow {combat} {entry} />{/each}
  </ol>
{:else}
  <Declarations {combat} />
{/if}

{#if latecomers.length}<p class="small muted">
    Joining next round: {isolated(listed(latecomers))}
  </p>{/if}
