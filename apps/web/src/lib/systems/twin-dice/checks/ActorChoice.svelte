<!-- Which of their characters a person means. Nothing, if they have only one. -->
<script lang="ts">
  import { Choice, namedOptions } from '$lib';
  import { playable, useTwinDice } from '../table.ts';

  let { character = $bindable() }: { character: string } = $props();
  const table = useTwinDice();
  const actors = $derived(playable(table));
  // One who has fallen since they were chosen would otherwise stay chosen, unseen.
  $effect(() => {
    if (actors[0] && !actors.some(({ id }) => id === character)) character = actors[0].id;
  });
</script>

{#if actors.length > 1 || table.isNarrator}
  <Choice label="Who" options={namedOptions(actors)} bind:value={character} />
{/if}
