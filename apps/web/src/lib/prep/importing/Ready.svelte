<!-- The adventures that come with the game, each one tap from the prep. That of the table's setting is first. -->
<script lang="ts">
  import { LOOKS, type Look } from '@riposte/engine/places';
  import { trying } from '$lib/api.ts';
  import Switch from '$lib/forms/Switch.svelte';
  import Backdrop from '$lib/places/Backdrop.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { readyAdventures } from './ready.ts';
  import { isUntouched } from './untouched.ts';

  let { onimport }: { onimport?(title: string): void } = $props();
  const table = useTable();
  const isOwn = ({ setting }: { setting: string }) =>
    Number(setting === (table.campaign.setting?.id ?? 'fantasy'));

  let loading = $state<string>();
  let takesSetting = $state(isUntouched(table));
  let problem = $state<string>();
  async function load({ file, title }: { file: File; title: string }) {
    // The scenes may come over the socket first, and take this off the screen.
    const done = onimport;
    loading = title;
    const options = { name: file.name, setting: `${takesSetting}` } as const;
    problem = await trying(() => table.api.importAdventure(table.id, file, options));
    loading = undefined;
    if (!problem) done?.(title);
  }
</script>

{#await readyAdventures() then adventures}
  <ul class="stack tight" aria-label="Ready adventures">
    {#each adventures.toSorted((a, b) => isOwn(b) - isOwn(a)) as adventure (adventure.title)}
      {const { title, setting, pitch, place } = $derived(adventure)}
      <li class="over-art">
        <Backdrop {place} />
        <button
          disabled={Boolean(loading) && loading !== title}
          onclick={() => loading || load(adventure)}
        >
          <span class="spread">
            <span class="told">{title}</span>
            <span class="small">
              {loading === title ? 'Loading…' : LOOKS[setting as Look].name}
            </span>
          </span>
          <span class="small">{pitch}</span>
        </button>
      </li>
    {/each}
  </ul>
  <Switch label="Switch to the adventure's setting" bind:on={takesSetting} />
{:catch}
  <p class="problem small" role="alert">
    The adventures could not be downloaded. Check your connection and reload.
  </p>
{/await}
{#if problem}<p class="problem small" role="alert">{problem}</p>{/if}

<style>
  li {
    overflow: hidden;
    border-radius: var(--radius);
  }
  button {
    display: grid;
    justify-content: stretch;
    gap: 0.15rem;
    width: 100%;
    padding: 1.6rem 0.75rem 0.65rem;
    border-radius: inherit;
    outline-offset: -3px;
    background: linear-gradient(rgb(8 7 10 / 0.15), rgb(8 7 10 / 0.72) 2.2rem);
    color: #f1ebe0;
    font-weight: 400;
    text-align: start;
  }
  li button:enabled:hover {
    background: linear-gradient(transparent, rgb(8 7 10 / 0.6) 2.2rem);
  }
  .told {
    font-size: 1.25rem;
    font-weight: 600;
  }
  .spread .small {
    flex: none;
  }
</style>
