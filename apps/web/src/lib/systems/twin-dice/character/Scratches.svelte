<!-- The dice that some harm fell on, with the faces that it took. -->
<script lang="ts">
  import type { LedgerEntry } from '@riposte/engine';
  import { facesTakenBy, KINDS, type Harm } from '@riposte/engine/systems/twin-dice';
  import Condition from './Condition.svelte';
  import { useTwinDice } from '../table.ts';

  let { harm }: { harm: LedgerEntry<Harm> } = $props();
  const table = useTwinDice();
  const character = $derived(table.play.characters[harm.who.id]);
</script>

{#if character}
  {#each KINDS.filter((kind) => harm.amount[kind]) as kind (kind)}
    <Condition named {character} {kind} marked={facesTakenBy(harm)[kind]} />
  {/each}
{/if}
