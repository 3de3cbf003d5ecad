<!-- The scene's title and words, on the art. In a fight a phone has the title in its header, and needs the room. -->
<script lang="ts">
  import Lazy from '$lib/ui/Lazy.svelte';
  import { useTable } from '../table/live-table.svelte.ts';

  const table = useTable();
  const { scene } = $derived(table.campaign);
  const { headline } = $derived(table);
  const stakes = $derived(table.screens.staging?.stakesOf?.(table.view));
</script>

{#if table.play.fight}
  <div class="heading shaded melting wide-only">
    <h2 dir="auto">{headline?.title}</h2>
    <p class="muted"><span>{headline?.detail}</span> {#if stakes}· <bdi>{stakes}</bdi>{/if}</p>
  </div>
{:else if scene}
  <div class="heading shaded melting">
    <h2 dir="auto">{scene.title}</h2>
    {#if scene.text || scene.picture}
      <Lazy load={() => import('./SceneWords.svelte')} props={{}} />
    {/if}
  </div>
{/if}

<style>
  .heading {
    margin: calc(-1 * var(--edge, 0px)) calc(-1 * var(--side, 0px)) 0;
    padding: var(--edge, 0.6rem) var(--side, 0.75rem) 0.2rem;
  }
  h2 {
    font-size: 1.45rem;
  }
  @media (width >= 62rem) {
    h2 {
      font-size: 2rem;
    }
  }
</style>
