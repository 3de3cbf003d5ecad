<!-- Which of their characters a person means. Nothing, if they have only one. -->
<script lang="ts">
  import { Choice, namedOptions } from '$lib';
  import { playable, useTwinDice } from '../table.ts';

  let { character = $bindable() }: { character: string } = $props();
  const table = useTwinDice();
  const actors = $derived(playable(table));
</script>

{#if actors.length > 1 || table.isNarrator}
  <Choice label="Who" options={namedOptions(actors)} bind:value={character} />
{/if}
