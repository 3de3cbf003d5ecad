<!-- The picture in use, and the one before it until the new one has faded in. -->
<script lang="ts">
  import { placeOf, type Setting } from '@riposte/engine/places';
  import { untrack } from 'svelte';
  import { addressOf } from './address.ts';
  import { gradientOf } from './gradient.ts';

  let {
    upload,
    ...setting
  }: Setting & { /** The address of an uploaded picture. */ upload?: string } = $props();

  let broken = $state<string>();
  const place = $derived(placeOf(setting));
  const isUpload = $derived(Boolean(upload) && upload !== broken);
  const src = $derived(upload && isUpload ? upload : addressOf(place));

  let layers = $state<{ src: string; isUpload: boolean; isLoaded: boolean }[]>([]);
  $effect(() => {
    const next = { src, isUpload, isLoaded: false };
    untrack(() => {
      const shown = layers.findLast(({ isLoaded }) => isLoaded);
      layers = shown?.src === src ? [shown] : shown ? [shown, next] : [next];
    });
  });

  /** An upload that cannot be had gives way to a place, and a place to its gradient. */
  function giveUp() {
    if (isUpload) broken = upload;
    else layers = [];
  }
</script>

<div style:background={gradientOf(place)} data-place={isUpload ? undefined : place}>
  {#each layers as layer (layer.src)}
    <div
      class={['layer', { loaded: layer.isLoaded, upload: layer.isUpload }]}
      onanimationend={() => layer.src === src && (layers = [layer])}
    >
      <img
        alt=""
        fetchpriority="low"
        decoding="async"
        src={layer.src}
        onload={() => (layer.isLoaded = true)}
        onerror={giveUp}
      />
    </div>
  {/each}
</div>

<style>
  div,
  img,
  .upload::after {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  img {
    object-fit: cover;
    object-position: 50% 35%;
  }
  .layer {
    visibility: hidden;
    /* An upload may have clear parts, through which the last picture must not show. */
    background: var(--horizon);
  }
  .loaded {
    visibility: visible;
    animation: appear 600ms ease-out;
  }
  /* Our own places are drawn with a quiet foot. An upload is given one. */
  .upload::after {
    content: '';
    background: linear-gradient(rgb(8 7 10 / 0.3), rgb(8 7 10 / 0.15) 35%, rgb(8 7 10 / 0.7));
  }
</style>
