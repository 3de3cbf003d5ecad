<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import Brand from '$lib/home/Brand.svelte';
  import { systems } from '$lib/systems/registry.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { onMount } from 'svelte';

  // One built page serves every system, so it names none until it runs.
  let isMounted = $state(false);
  onMount(() => (isMounted = true));
  const charted = systems.filter(({ loadOdds }) => loadOdds);
  const system = $derived(
    isMounted ? charted.find(({ id }) => id === page.params.system) : undefined,
  );
  const title = $derived(system ? `The odds in ${system.name}` : 'The odds');
</script>

<svelte:head><title>{title} · Riposte</title></svelte:head>

<main>
  <Brand />
  <h1>{title}</h1>
  <nav class="row" aria-label="Rule systems">
    {#each charted.filter((one) => !one.isExample || one === system) as { id, name } (id)}
      <a
        class={['button', { primary: id === system?.id }]}
        aria-current={id === system?.id ? 'page' : undefined}
        href={resolve('/odds/[system]', { system: id })}
      >
        {name}
      </a>
    {/each}
  </nav>
  <div class="charts">
    {#if system?.loadOdds}{#key system}<Lazy load={system.loadOdds} props={{}} />{/key}{/if}
  </div>
  <p class="muted">Every figure is worked out exactly, by the same rules that run the table.</p>
</main>

<style>
  main {
    display: grid;
    gap: 0.75rem;
    max-width: 80rem;
    margin: auto;
    padding: 1.25rem 0.75rem 4rem;
  }
  h1 {
    font-size: clamp(1.6rem, 5vw, 2.2rem);
  }
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 0.75rem;
    align-items: start;
  }
  .charts > :global(section) {
    gap: 1rem;
  }
</style>
