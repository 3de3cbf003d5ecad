<script lang="ts">
  import type { Setting } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Choice from '$lib/forms/Choice.svelte';
  import { wordOptions } from '$lib/forms/option.ts';
  import Bestiary from './Bestiary.svelte';
  import RandomFoes from './RandomFoes.svelte';
  import { Job } from './job.svelte.ts';

  let { setting, onclose }: { setting: Setting; onclose(): void } = $props();
  const table = useTable();
  const library = new Job('library');
  $effect(() => library.run(table.systemId, setting));

  const SOURCES = ['on the fly', 'bestiary'] as const;
  let source = $state<(typeof SOURCES)[number]>('on the fly');
</script>

<Choice label="Where from" options={wordOptions(SOURCES)} bind:value={source} />
{#if library.result}
  {const { bestiary, ranks, makesEncounters } = $derived(library.result)}
  {#if source === 'on the fly'}<RandomFoes {setting} {ranks} {makesEncounters} {onclose} />
  {:else}<Bestiary {bestiary} />{/if}
{:else}
  <p class={library.problem ? 'problem' : 'muted'} role="status">{library.problem ?? 'Loading…'}</p>
{/if}
