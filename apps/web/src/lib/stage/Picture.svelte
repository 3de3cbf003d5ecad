<!-- It opens full screen. Around it, --picture-shape and --picture-height size its frame. -->
<script lang="ts">
  import Lazy from '$lib/ui/Lazy.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from '../table/live-table.svelte.ts';

  let { picture, alt }: { picture: string; alt: string } = $props();
  const table = useTable();
  let [width, height] = $state([0, 0]);
</script>

<!-- The frame has its shape before the picture arrives, so nothing jumps. -->
<div class={['picture', { isHere: width }]}>
  <Opener
    title="Open full screen"
    load={() => import('$lib/spotlight/Viewer.svelte')}
    props={{ picture, title: alt }}
  >
    <img
      src={table.api.pictureAddress(table.id, picture)}
      {alt}
      loading="lazy"
      bind:naturalWidth={width}
      bind:naturalHeight={height}
    />
  </Opener>
  {#if width}
    <Lazy
      load={() => import('$lib/spotlight/Pings.svelte')}
      props={{ picture, ratio: width / height }}
    />
  {/if}
</div>

<style>
  .picture {
    position: relative;
    width: 100%;
    max-height: var(--picture-height, 50dvh);
    aspect-ratio: var(--picture-shape, 16 / 10);
  }
  .picture > :global(button),
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    padding: 0;
    border-radius: 0.5rem;
    background: var(--page);
    object-fit: contain;
    cursor: zoom-in;
  }
  .isHere > :global(button),
  .isHere img {
    background: none;
  }
</style>
