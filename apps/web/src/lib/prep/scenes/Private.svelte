<!-- The narrator's own words, with links that lead to scenes, people and handouts. -->
<script lang="ts">
  import type { PreparedScene } from '@riposte/engine/prep';
  import { untrack } from 'svelte';
  import Markdown from '$lib/ui/Markdown.svelte';
  import { readAsObsidian } from './obsidian.ts';
  import { useReading } from './reading.svelte.ts';

  let { label, text, scene }: { label: string; text: string; scene: PreparedScene } = $props();
  const reading = useReading();

  /** In pixels. Longer notes are folded, so that they do not bury the pieces. */
  const LONG = 340;
  let height = $state(0);
  let isUnfolded = $state(false);

  function follower(inside: string) {
    const linked = reading.find(inside, scene);
    return linked && (() => void reading.turnTo(linked, scene.id));
  }
</script>

<div class="card">
  <p class="small label">{label}</p>
  <div class={{ folded: height > LONG && !isUnfolded }} onfocusin={() => (isUnfolded = true)}>
    <div bind:offsetHeight={height}>
      <Markdown {text} finish={(root) => untrack(() => readAsObsidian(root, follower))} />
    </div>
  </div>
  {#if height > LONG}
    <button class="quiet" aria-expanded={isUnfolded} onclick={() => (isUnfolded = !isUnfolded)}>
      {isUnfolded ? 'Show less' : 'Read all'}
    </button>
  {/if}
</div>

<style>
  .card {
    --muted: var(--text);
    --control: color-mix(in srgb, var(--friend) 14%, transparent);
    --control-hover: color-mix(in srgb, var(--friend) 40%, transparent);
    display: grid;
    gap: 0.2rem;
    background: var(--friend-ground);
  }
  .label {
    color: var(--friend);
  }
  .folded {
    max-height: 15rem;
    overflow: hidden;
    mask-image: linear-gradient(black 80%, transparent);
  }
  .card :global(.told) {
    font-size: 1.03rem;
  }
  .card :global(mark) {
    background: var(--decision);
    color: var(--on-decision);
  }
</style>
