<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Dashboard } from '@riposte/protocol';
  import { onMount } from 'svelte';
  import { api, trying } from '$lib/api.ts';
  import AccountDialog from '$lib/home/AccountDialog.svelte';
  import Brand from '$lib/home/Brand.svelte';
  import CampaignList from '$lib/home/CampaignList.svelte';
  import CodeDialog from '$lib/home/CodeDialog.svelte';
  import ImportDialog from '$lib/home/ImportDialog.svelte';
  import Pitch from '$lib/home/Pitch.svelte';
  import PracticeButton from '$lib/home/PracticeButton.svelte';
  import StartDialog from '$lib/home/StartDialog.svelte';
  import Scenery from '$lib/places/Scenery.svelte';
  import { listedSystems } from '$lib/systems/registry.ts';
  import Opener from '$lib/ui/Opener.svelte';

  let dashboard = $state.raw<Dashboard>();
  let problem = $state<string>();
  /** The system that the address names, as in `/?system=twin-dice`. */
  let wanted = $state<string | null>();
  const needsKey = $derived(dashboard?.needsKey ?? false);

  async function refresh() {
    problem = await trying(async () => (dashboard = await api().dashboard()));
  }

  // Who is at each table changes while the page is open.
  onMount(() => {
    wanted = new URLSearchParams(location.search).get('system');
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), 20_000);
    return () => clearInterval(timer);
  });
</script>

<svelte:head>
  <title>Riposte</title>
  <meta
    name="description"
    content="A live table for tabletop role-playing groups. The narrator hosts, friends join by link, and players interrupt each other from their phones."
  />
</svelte:head>

<header class={['over-art', { brief: dashboard?.campaigns.length }]}>
  <Scenery place="harbour-dusk" />
  <div class="spread">
    <div class="shaded"><Brand /></div>
    <div class="shaded one-line">
      <a class="button help" href={resolve('/help/[page]', { page: 'playing' })}>Help</a>
      <Opener class="quiet" disabled={!dashboard}>
        {dashboard?.account ?? 'Sign in'}
        {#snippet dialog(onclose)}<AccountDialog
            account={dashboard?.account ?? null}
            onchange={refresh}
            {onclose}
          />{/snippet}
      </Opener>
    </div>
  </div>
</header>
<main>
  {#if dashboard?.campaigns.length}<CampaignList {dashboard} onchange={refresh} />{/if}
  <section class="hero">
    <h1>The table where anyone can <em>cut in</em>.</h1>
    <p>
      Riposte runs the rules and the dice for your role-playing group. The narrator hosts, friends
      join by link, and everyone plays live from their phones. No account needed, nothing to
      install.
    </p>
    <div class="row">
      {#if !dashboard?.outside}
        <Opener class="primary large" disabled={!dashboard}>
          Start a table
          {#snippet dialog(onclose)}<StartDialog {needsKey} {onclose} />{/snippet}
        </Opener>
        <PracticeButton class="large" disabled={!dashboard}>Try a practice fight</PracticeButton>
        <div class="others row small">
          <span class="muted">Or practise</span>
          {#each listedSystems.slice(1) as { id, name } (id)}
            <PracticeButton system={id} aria-label="Practise {name}" disabled={!dashboard}>
              {name}
            </PracticeButton>
          {/each}
        </div>
      {/if}
      <Opener class="large" disabled={!dashboard}>
        Enter a code
        {#snippet dialog(onclose)}<CodeDialog {onclose} />{/snippet}
      </Opener>
      {#if !dashboard?.account}
        <Opener
          class={['large', { quiet: !dashboard?.outside }]}
          disabled={!dashboard}
          load={() => import('$lib/sharing/ReturnDialog.svelte')}
          props={{ onreturn: refresh }}
        >
          Use a seat key
        </Opener>
      {/if}
      {#if !dashboard?.outside}
        <Opener class="quiet large" disabled={!dashboard}>
          Import a campaign
          {#snippet dialog(onclose)}<ImportDialog {needsKey} {onclose} />{/snippet}
        </Opener>
      {/if}
    </div>
    {#if dashboard?.outside}
      <p>This is a friend's Riposte. To join a table, open the link that they sent you.</p>
    {/if}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </section>

  <Pitch />
</main>
{#if wanted && dashboard}<StartDialog {needsKey} {wanted} onclose={() => (wanted = null)} />{/if}

<style>
  header {
    height: clamp(14.5rem, min(62vw, 56dvh), 44rem);
  }
  header.brief {
    height: clamp(11rem, min(40vw, 34dvh), 26rem);
  }
  /* The picture melts into the page, so that no text has to lie on it. */
  header::after {
    content: '';
    position: absolute;
    inset: auto 0 -1px;
    height: 28%;
    background: linear-gradient(
      transparent,
      color-mix(in srgb, var(--page) 65%, transparent) 50%,
      var(--page)
    );
  }
  main {
    display: grid;
    gap: 2.5rem;
    max-width: 62rem;
    margin: auto;
    padding: 0 1.25rem 4rem;
  }
  .spread {
    max-width: 62rem;
    margin: auto;
    padding: 0.75rem;
  }
  .shaded {
    padding-block: 0;
  }
  .shaded:first-child {
    flex: none;
  }
  .one-line {
    gap: 0;
    padding: 0;
  }
  .help {
    flex: none;
    background: none;
    color: var(--muted);
  }
  .hero {
    display: grid;
    gap: 1.25rem;
  }
  .hero > :not(.row) {
    max-width: 42rem;
  }
  @media (width < 34rem) {
    .hero .row > :global(*) {
      flex: 1 1 auto;
    }
  }
  .hero .row > .others {
    flex-basis: 100%;
  }
  .hero .others > span {
    flex: none;
  }
  /* Where the other buttons fit on one line, these go under it. */
  @media (width >= 34rem) {
    .others {
      order: 1;
    }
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
