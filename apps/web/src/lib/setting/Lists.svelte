<!-- Fetches the lists of the table's setting, which a snapshot leaves out, and again when it changes. -->
<script lang="ts" generics="Part">
  import { settingTag } from '@riposte/engine';
  import type { SettingLists } from '@riposte/protocol';
  import type { Snippet } from 'svelte';
  import { useTable } from '../table/live-table.svelte.ts';

  let { children }: { children: Snippet<[SettingLists<Part>]> } = $props();
  const table = useTable();
  const wanted = $derived([settingTag(table.campaign), table.isNarrator].join());
  let lists = $state.raw<SettingLists<Part>>();
  let trouble = $state('');

  $effect(() => {
    const asked = wanted;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let isWanted = Boolean(asked);
    function load() {
      table.api.settingLists(table.id).then(
        (loaded) => isWanted && (lists = loaded as SettingLists<Part>),
        (error) => isWanted && ((trouble = error.message), (retry = setTimeout(load, 2000))),
      );
    }
    load();
    return () => ((isWanted = false), clearTimeout(retry));
  });
</script>

{#if lists}{@render children(lists)}{:else if trouble}<p class="muted" role="status">
    {trouble}
  </p>{/if}
