<script lang="ts">
  import type { Reaction } from '@riposte/protocol';
  import { LOOKS } from './looks.ts';

  let { reaction }: { reaction: Reaction } = $props();
  const { Icon, colour } = $derived(LOOKS[reaction]);
</script>

<span style:background={colour}><Icon size="60%" /></span>

<style>
  span {
    display: grid;
    place-items: center;
    width: var(--emblem, 2.25rem);
    height: var(--emblem, 2.25rem);
    border-radius: 50%;
    color: #1d1709;
  }
</style>
