<!-- A backdrop that needs no table. It is a gradient until the page has been drawn, so art never delays a prompt. -->
<script lang="ts">
  import { onMount, type ComponentProps } from 'svelte';
  import type Layers from './Layers.svelte';

  let props: ComponentProps<typeof Layers> = $props();
  let Loaded = $state<typeof Layers>();

  onMount(() => {
    // If this fails, the gradient is all that is lost.
    const load = () =>
      import('./Layers.svelte').then(
        (module) => (Loaded = module.default),
        () => {},
      );
    requestAnimationFrame(() => setTimeout(load));
  });
</script>

<div class="backdrop screen-only" aria-hidden="true">
  {#if Loaded}<Loaded {...props} />{/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: -1;
    overflow: hidden;
    border-radius: inherit;
    background: var(--horizon);
    pointer-events: none;
    /* A layer of its own, so that what moves above it does not repaint it. */
    will-change: transform;
    contain: strict;
  }
</style>
