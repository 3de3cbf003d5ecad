<!-- It opens full screen. Around it, --picture-shape and --picture-height size its frame. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { useTable } from '../table/live-table.svelte.ts';

  interface Props {
    picture: string;
    alt: string;
    /** Opens it somewhere that outlasts this frame. */
    onopen?(): void;
  }
  let { picture, alt, onopen }: Props = $props();
  let isOpen = $state(false);
  const onclose = (): void => void (isOpen = false);
  const table = useTable();
  let [width, height] = $state([0, 0]);
</script>

<!-- The frame has its shape before the picture arrives, so nothing jumps. -->
<div class={['picture', { isHere: width }]}>
  <Button
    title="Open full screen"
    aria-haspopup="dialog"
    onclick={onopen ?? (() => (isOpen = true))}
  >
    <img
      src={table.api.pictureAddress(table.id, picture)}
      {alt}
      loading="lazy"
      bind:naturalWidth={width}
      bind:naturalHeight={height}
    />
  </Button>
  {#if isOpen}
    <Lazy
      load={() => import('$lib/spotlight/Viewer.svelte')}
      props={{ picture, title: alt, onclose }}
    />
  {/if}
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
