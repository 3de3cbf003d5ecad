<!-- A handout for everyone stays up on the shared screen until a scene, a fight or a result follows it. -->
<script lang="ts">
  import { useTable } from '../table/live-table.svelte.ts';
  import ShowCard from '../stage/ShowCard.svelte';

  const table = useTable();

  /** An id holds the number of the commit that made it. */
  const madeAt = (thing?: { id: string } | null) => Number(/\d+/.exec(thing?.id ?? '')?.[0] ?? 0);
  const handout = $derived(table.campaign.handouts.at(-1));
  const others = $derived([table.campaign.scene, table.play.fight, table.play.ledger.at(-1)]);
  $effect(() => table.open('journal'));
</script>

{#if handout && others.every((other) => madeAt(other) < madeAt(handout))}
  <ShowCard kind="Handout" shown={handout} class="outlined" role="article" aria-label="Handout" />
{/if}
