<script lang="ts">
  import { listed } from '@riposte/engine';
  import { currentEntry, standing, type Combat } from '@riposte/engine/systems/twin-dice';
  import FightHeading from '$lib/fight/FightHeading.svelte';
  import Term from '$lib/ui/Term.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import Declarations from './Declarations.svelte';
  import EntryRow from './EntryRow.svelte';
  import { RULES } from '../glossary.ts';
  import { useTwinDice } from '../table.ts';

  let { combat }: { combat: Combat } = $props();
  const table = useTwinDice();

  const current = $derived(currentEntry(combat));
  const latecomers = $derived(standing(table.play, combat.latecomers).map(({ name }) => name));
</script>

<FightHeading
  round={combat.round}
  title={combat.title}
  word="combat"
  onstop={() => table.send({ type: 'endCombat' })}
>
  Wounds and stress stay as they are.
</FightHeading>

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
