<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { onMount } from 'svelte';
  import Article from '$lib/help/Article.svelte';
  import { helpPages } from '$lib/help/pages.ts';
  import Brand from '$lib/home/Brand.svelte';

  // One built page serves them all, so it names none until it runs.
  let isMounted = $state(false);
  onMount(() => (isMounted = true));
  const shown = $derived(
    isMounted ? (helpPages.find(({ id }) => id === page.params.page) ?? helpPages[0]) : undefined,
  );
</script>

<svelte:head><title>{shown?.name ?? 'Help'} · Riposte</title></svelte:head>

<main>
  <Brand />
  <nav class="row screen-only" aria-label="Help">
    {#each helpPages as { id, name } (id)}
      <a
        class={['button', { primary: id === shown?.id }]}
        aria-current={id === shown?.id ? 'page' : undefined}
        href={resolve('/help/[page]', { page: id })}
      >
        {name}
      </a>
    {/each}
  </nav>
  {#await shown?.load() then html}
    {#if html}<Article {html} />{/if}
  {:catch}
    <p class="problem" role="alert">
      This could not be downloaded. Check your connection and reload.
    </p>
  {/await}
</main>

<style>
  main {
    display: grid;
    gap: 1rem;
    max-width: 52rem;
    margin: auto;
    padding: 1.25rem 1rem 4rem;
  }
  nav {
    gap: 0.35rem;
  }
  nav a {
    flex: 1 1 auto;
    padding-inline: 0.6rem;
    font-size: 0.85rem;
  }
</style>
