<!-- A handout for everyone stays up on the shared screen until a scene, a fight or a result follows it. -->
<script lang="ts">
  import Markdown from '$lib/ui/Markdown.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import Picture from '../stage/Picture.svelte';

  const table = useTable();

  /** An id holds the number of the commit that made it. */
  const madeAt = (thing?: { id: string } | null) => Number(/\d+/.exec(thing?.id ?? '')?.[0] ?? 0);
  const handout = $derived(table.campaign.handouts.at(-1));
  const others = $derived([table.campaign.scene, table.play.fight, table.play.ledger.at(-1)]);
  $effect(() => table.open('journal'));
</script>

{#if handout && others.every((other) => madeAt(other) < madeAt(handout))}
  <article class="card stack outlined" aria-label="Handout">
    <div>
      <p class="eyebrow">Handout</p>
      <h2 dir="auto">{handout.title}</h2>
    </div>
    {#if handout.picture}<Picture picture={handout.picture} alt={handout.title} />{/if}
    {#if handout.text}<Markdown text={handout.text} />{/if}
  </article>
{/if}

<style>
  article {
    padding: 1.25rem;
  }
  h2 {
    font-size: 2.4rem;
  }
  article :global(.told) {
    font-size: 1.5rem;
  }
</style>
