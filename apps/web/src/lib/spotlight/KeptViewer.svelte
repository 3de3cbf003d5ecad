<!-- The spotlight's picture stays open for whoever is studying it, when the narrator moves on. -->
<script lang="ts" module>
  let opened = $state.raw<{ picture: string; title: string }>();
  export const keepOpen = (shown: typeof opened): void => void (opened = shown);
</script>

<script lang="ts">
  import { onDestroy } from 'svelte';
  import Lazy from '$lib/ui/Lazy.svelte';

  const onclose = () => keepOpen(undefined);
  onDestroy(onclose);
</script>

{#if opened}<Lazy load={() => import('./Viewer.svelte')} props={{ ...opened, onclose }} />{/if}
