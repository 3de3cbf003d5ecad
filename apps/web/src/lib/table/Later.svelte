<!-- A part that every table shows, but that nobody needs in order to sit down or to answer a prompt. -->
<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { useTable } from './live-table.svelte.ts';

  let { load, props }: { load(): Promise<{ default: Component<Props> }>; props: Props } = $props();
  const table = useTable();
</script>

{#if table.isSettled}<Lazy {load} {props} />{/if}
