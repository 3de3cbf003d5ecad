<script lang="ts">
  import type { Attempt } from '@riposte/engine/systems/twin-dice';
  import Byline from './Byline.svelte';
  import Correct from './Correct.svelte';
  import Verdict from './Verdict.svelte';

  let { attempt }: { attempt: Attempt } = $props();
  const { who, words } = $derived(attempt);
</script>

<article class="card stack" aria-label="{who.name}'s attempt">
  <Byline {who} {words} text="{who.name} {words ? 'attempts' : 'makes an attempt'}">
    {#if attempt.void}<span class="badge">Void</span>{:else}<Correct {attempt} />{/if}
  </Byline>
  <div class={['stack', { void: attempt.void }]}><Verdict {attempt} /></div>
</article>

<style>
  .void {
    filter: grayscale(1);
  }
  .void :global(strong) {
    text-decoration: line-through;
  }
</style>
