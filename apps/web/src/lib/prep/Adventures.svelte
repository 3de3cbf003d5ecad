<!-- The narrator's scenes, and the ways in and out for a whole adventure. -->
<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Opener from '$lib/ui/Opener.svelte';
  import AdventureDialog from './importing/AdventureDialog.svelte';
  import Chooser from './importing/Chooser.svelte';
  import { dropped, type Chosen } from './importing/files.ts';
  import Ready from './importing/Ready.svelte';
  import { contentsInWords } from './pieces/people.ts';
  import SceneDialog from './SceneDialog.svelte';
  import { openingOf, useReading } from './scenes/reading.svelte.ts';
  import Scenes from './scenes/Scenes.svelte';

  const [table, reading] = [useTable(), useReading()];
  const scenesOf = (adventure?: string) =>
    reading.scenes.filter(({ origin }) => origin?.adventure === adventure);
  const own = $derived(scenesOf(reading.open?.origin?.adventure));
  const introduction = $derived(own.find(({ introduces }) => introduces));
  const people = $derived(
    own.flatMap(({ pieces = [] }) => pieces).filter((one) => one.kind === 'character'),
  );

  let importing = $state.raw<{ chosen?: Chosen[] | Promise<Chosen[]> }>();
  /** The adventure to open once its scenes have come over the socket. */
  let awaited = $state<string>();
  $effect(() => {
    const scenes = awaited && reading.open?.origin?.adventure !== awaited ? scenesOf(awaited) : [];
    const first = openingOf(scenes);
    if (first) void reading.turnTo({ scene: first.id });
    if (reading.open?.origin?.adventure === awaited) awaited = undefined;
  });

  /** A file that is dropped on another dialog, or on a field, is that one's. */
  const isOurs = ({ dataTransfer, target }: DragEvent) =>
    dataTransfer?.types.includes('Files') &&
    (importing || !document.querySelector('dialog[open]')) &&
    !(target instanceof HTMLTextAreaElement);

  function ondrop(event: DragEvent) {
    if (!event.dataTransfer || !isOurs(event)) return;
    event.preventDefault();
    importing = { chosen: dropped(event.dataTransfer) };
  }
</script>

<svelte:window ondragover={(event) => isOurs(event) && event.preventDefault()} {ondrop} />

{#if reading.scenes.length}
  <div class="head one-line">
    <div class="grow">
      <h2 dir="auto">{introduction?.title ?? 'Your scenes'}</h2>
      <p class="small muted">
        {#if introduction}From <bdi>{introduction.introduces?.from}</bdi> ·{/if}
        {contentsInWords(own.length - (introduction ? 1 : 0), people)}
      </p>
    </div>
    <button class="small" aria-haspopup="dialog" onclick={() => (importing = {})}>
      <Upload size={16} />Import…
    </button>
  </div>
  <Scenes />
{:else}
  <Chooser onchoose={(chosen) => (importing = { chosen })} />
  <h2 class="eyebrow">Or run one of ours</h2>
  <Ready />
{/if}
<div class="split">
  <Opener opens={SceneDialog} props={{ of: 'prepareScene' }}>Prepare a scene</Opener>
  {#if reading.scenes.length}
    <a class="button" href={table.api.adventureAddress(table.id)} rel="external" download>
      Export as adventure
    </a>
  {/if}
</div>

{#if importing}
  <AdventureDialog
    chosen={importing.chosen}
    onimport={(title) => (awaited = title)}
    onclose={() => (importing = undefined)}
  />
{/if}

<style>
  .head h2 {
    font-size: 1.25rem;
  }
  .head button {
    flex: none;
    padding-inline: 0.7rem;
  }
  .split > :global(*) {
    padding-inline: 0.2rem;
    font-size: 0.85rem;
    text-align: center;
  }
</style>
