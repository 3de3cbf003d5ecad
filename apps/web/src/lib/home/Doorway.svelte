<!-- A small page on the way to a table: one card, before a place. -->
<script lang="ts">
  import { LOOKS, type Look, type Place } from '@riposte/engine/places';
  import type { Snippet } from 'svelte';
  import { addressOf } from '$lib/places/address.ts';
  import Brand from './Brand.svelte';

  interface Props {
    /** Until it or a place is known, no art is fetched. */
    look?: Look;
    place?: Place;
    children: Snippet;
  }
  let { look, place = look && LOOKS[look].place, children }: Props = $props();
</script>

<main class="over-art">
  {#if place}<img src={addressOf(place)} alt="" fetchpriority="low" decoding="async" />{/if}
  <div class="shaded"><Brand /></div>
  <div class="card stack">{@render children()}</div>
</main>

<style>
  main {
    display: grid;
    gap: 1rem;
    align-content: space-between;
    min-height: 100dvh;
    padding: 0.75rem 0.75rem max(0.75rem, env(safe-area-inset-bottom), min(12vw - 4rem, 6vh));
    background: var(--horizon);
  }
  img {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 50% 35%;
  }
  .shaded {
    justify-self: start;
    padding-block: 0;
  }
  .card {
    justify-self: center;
    gap: 1rem;
    width: min(28rem, 100%);
    padding: 1.1rem;
    border-radius: 1.1rem;
  }
</style>
