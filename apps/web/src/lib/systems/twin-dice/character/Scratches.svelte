<!-- The dice that some harm fell on, with the faces that it took. -->
<script lang="ts">
  import { KINDS, type Harm } from '@riposte/engine/systems/twin-dice';
  import Condition from './Condition.svelte';
  import { useTwinDice } from '../table.ts';

  let { harm }: { harm: Harm } = $props();
  const table = useTwinDice();
  const character = $derived(table.play.characters[harm.target.id]);
</script>

{#if character}
  {#each KINDS.filter((kind) => harm.amount[kind]) as kind (kind)}
    <Condition named {character} {kind} marked={harm.faces[kind]} />
  {/each}
{/if}
