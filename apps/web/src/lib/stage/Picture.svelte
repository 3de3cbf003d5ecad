<script lang="ts">
  import { useTable } from '../table/live-table.svelte.ts';

  let { picture, alt }: { picture: string; alt: string } = $props();
  const table = useTable();
  const src = $derived(table.api.pictureAddress(table.id, picture));
</script>

<!-- The frame has its shape before the picture arrives, so nothing jumps. -->
<a href={src} target="_blank" rel="external" title="Open at full size">
  <img {src} {alt} loading="lazy" />
</a>

<style>
  img {
    display: block;
    width: 100%;
    max-height: 50dvh;
    aspect-ratio: 16 / 10;
    border-radius: 0.5rem;
    background: var(--page);
    object-fit: contain;
  }
</style>
