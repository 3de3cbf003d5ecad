<!-- The prepared scenes in their order, with the open one in full. -->
<script lang="ts">
  import { wordsIn } from '@riposte/engine';
  import type { PreparedScene } from '@riposte/engine/prep';
  import { untrack } from 'svelte';
  import { matcherOf } from '$lib/story/matching.ts';
  import { joined } from '$lib/ui/text.ts';
  import OpenScene from './OpenScene.svelte';
  import { useReading } from './reading.svelte.ts';

  const reading = useReading();
  const { scenes, open } = $derived(reading);

  const [FEW, BEFORE, AFTER, MORE] = [8, 2, 5, 30];
  let query = $state('');
  let extra = $state({ before: 0, after: 0 });
  const at = $derived(open ? scenes.indexOf(open) : 0);
  const from = $derived(scenes.length > FEW ? Math.max(0, at - BEFORE - extra.before) : 0);
  const to = $derived(scenes.length > FEW ? at + 1 + AFTER + extra.after : FEW);
  const found = $derived(query.trim() ? scenes.filter(matcherOf(wordsIn(query))) : undefined);

  function turnTo(scene: string) {
    [query, extra] = ['', { before: 0, after: 0 }];
    void reading.turnTo({ scene });
  }

  // A scene that has just been written opens.
  let known = untrack(() => scenes);
  $effect(() => {
    const last = scenes.at(-1);
    const isNew = last && !last.origin && scenes.length > known.length && !known.includes(last);
    known = scenes;
    if (isNew) untrack(() => turnTo(last.id));
  });

  function standingOf(scene: PreparedScene) {
    if (reading.isRunning(scene)) return 'On the table';
    if (scene.shown) return 'Shown';
    return scene === scenes[at + 1] && !scene.introduces ? 'Next' : '';
  }
  /** In a vault, many scenes can have one title. */
  function fileOf({ origin, title, introduces }: PreparedScene) {
    const file = origin?.file.replace(/^.*\/|\.\w+$/g, '');
    const hasTwin = !introduces && scenes.filter((other) => other.title === title).length > 1;
    return hasTwin && file !== title && file;
  }
</script>

{#snippet row(scene: PreparedScene)}
  {const isOwn = $derived(scene.origin?.adventure === open?.origin?.adventure)}
  <button class="closed" onclick={() => turnTo(scene.id)}>
    <span class="told clipped" dir="auto">
      {scene.introduces && isOwn ? 'Introduction' : scene.title}
    </span>
    <span class={['small clipped', reading.isRunning(scene) ? 'accent' : 'muted']}>
      {joined([fileOf(scene), scene.introduces && !isOwn && 'Adventure', standingOf(scene)])}
    </span>
  </button>
{/snippet}

<div class="stack tight">
  {#if scenes.length > FEW}
    <input
      type="search"
      aria-label="Find in your prep"
      placeholder="Find a scene or a person"
      bind:value={query}
    />
  {/if}
  {#if found}
    {#each found.slice(0, MORE) as scene (scene.id)}{@render row(scene)}{/each}
    <p class="small muted" role="status">
      {#if !found.length}Nothing in your prep has those words.
      {:else if found.length > MORE}And {found.length - MORE} more. Add a word to narrow them.{/if}
    </p>
  {:else}
    {#if from > 0}
      <button class="quiet" onclick={() => (extra.before += MORE)}>Earlier scenes ({from})</button>
    {/if}
    {#each scenes.slice(from, to) as scene (scene.id)}
      {#if scene === open}<OpenScene {scene} />{:else}{@render row(scene)}{/if}
    {/each}
    {#if to < scenes.length}
      <button class="quiet" onclick={() => (extra.after += MORE)}>
        Later scenes ({scenes.length - to})
      </button>
    {/if}
  {/if}
</div>

<style>
  .closed {
    justify-content: space-between;
    padding-inline: 0.75rem;
    background: var(--card);
    font-weight: 400;
  }
  .closed:hover {
    background: var(--control);
  }
  .closed .told {
    white-space: nowrap;
  }
  .closed .small {
    flex: none;
    max-width: 50%;
  }
</style>
