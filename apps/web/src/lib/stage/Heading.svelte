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
  <div class={['heading shaded melting wide-only', { tooled: table.isNarrator }]}>
    <h2 class="clipped" dir="auto">{headline?.title}</h2>
    <p class="muted">
      <span>{headline?.detail}</span>
      {#if stakes}· <bdi>{stakes}</bdi>{/if}
    </p>
  </div>
{:else if scene}
  <div class="heading shaded melting">
    <h2 dir="auto">{scene.title}</h2>
    {#if scene.text || scene.picture}
      <Lazy load={() => import('./SceneWords.svelte')} props={{}} />
    {/if}
  </div>
{:else if !table.isNewcomer && !table.isReturning && !table.play.ledger.length}
  <div class="heading shaded melting">
    {#if table.isNarrator}
      <p class="muted">
        Set a scene to tell everyone where they are, or get some ready under Prep.
      </p>
    {:else}
      <h2>You have a seat</h2>
      <p class="muted">Scenes, rolls and fights appear here as the narrator brings them in.</p>
    {/if}
  </div>
{/if}

<style>
  .heading {
    flex: 1 0 100%;
    margin: calc(-1 * var(--edge, 0px)) calc(-1 * var(--side, 0px)) 0;
    padding: var(--edge, 0.6rem) var(--side, 0.75rem) 0.2rem;
  }
  .tooled h2 {
    margin-right: 20rem;
    font-size: clamp(1.3rem, 3.7cqw, 2.2rem);
  }
  .tooled p {
    margin-top: 0.7rem;
  }
  h2 {
    font-size: 1.45rem;
  }
  @media (width >= 62rem) {
    h2 {
      font-size: clamp(1.45rem, 4.4cqw, 2.2rem);
    }
  }
</style>
