<script lang="ts">
  import type { Dashboard } from '@riposte/protocol';
  import { onMount } from 'svelte';
  import { api, problemOf } from '$lib/api.ts';
  import Brand from '$lib/home/Brand.svelte';
  import CampaignList from '$lib/home/CampaignList.svelte';
  import Pitch from '$lib/home/Pitch.svelte';
  import StartDialog from '$lib/home/StartDialog.svelte';

  let dashboard = $state.raw<Dashboard>();
  let problem = $state('');
  let starting = $state(false);

  onMount(() => {
    api()
      .dashboard()
      .then(
        (loaded) => (dashboard = loaded),
        (error) => (problem = problemOf(error)),
      );
  });
</script>

<svelte:head>
  <title>Riposte</title>
  <meta
    name="description"
    content="A live table for tabletop role-playing groups. The narrator hosts, friends join by link, and players interrupt each other from their phones."
  />
</svelte:head>

<main>
  <Brand />
  <section class="hero">
    <h1>The table where anyone can <em>cut in</em>.</h1>
    <p>
      Riposte runs the rules and the dice for your role-playing group. The narrator hosts, friends
      join by link, and everyone plays live from their phones. No accounts, nothing to install.
    </p>
    <div class="row">
      <button class="primary large" disabled={!dashboard} onclick={() => (starting = true)}>
        Start a table
      </button>
    </div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </section>

  {#if dashboard?.campaigns.length}
    <CampaignList campaigns={dashboard.campaigns} />
  {/if}
  <Pitch />
</main>

{#if starting && dashboard}
  <StartDialog needsKey={dashboard.needsKey} onclose={() => (starting = false)} />
{/if}

<style>
  main {
    display: grid;
    gap: 2.5rem;
    max-width: 62rem;
    margin: auto;
    padding: 1.25rem 1.25rem 4rem;
  }
  .hero {
    display: grid;
    gap: 1.25rem;
    max-width: 42rem;
    padding-top: clamp(0rem, 4vw, 3rem);
  }
  h1 {
    font-size: clamp(2.2rem, 7vw, 3.75rem);
    line-height: 1.05;
  }
  em {
    color: var(--decision-text);
    font-style: normal;
    white-space: nowrap;
  }
  .hero p:not(.problem) {
    color: var(--muted);
    font-size: 1.1rem;
  }
</style>
