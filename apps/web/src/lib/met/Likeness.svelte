<!-- A person's face, a faction's banner, or a glimpse of a place. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { colourFor, isPerson, type Met } from '@riposte/engine';
  import Face, { HUES } from '$lib/faces/Face.svelte';
  import Backdrop from '$lib/places/Backdrop.svelte';

  let { entry, size }: { entry: Met; size: number } = $props();
  const { id, kind, name, face, about, picture, place } = $derived(entry);
</script>

{#if isPerson(entry)}
  <Face who={{ id, name, face, role: kind === 'neutral' ? undefined : kind }} {size} isPassive />
{:else}
  <span
    class={kind}
    style:--size="{size}rem"
    style:--hue={HUES[colourFor(name, name.length % 2 > 0)]}
    aria-hidden="true"
  >
    {#if kind === 'place'}<Backdrop title={name} text={about} {picture} {place} />
    {:else}<Flag size={size * 8} />{/if}
  </span>
{/if}

<style>
  span {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 18%;
    isolation: isolate;
  }
  .faction {
    border-radius: 12% 12% 50% 50%;
    background: var(--hue);
    color: #f1ebe0;
  }
</style>
