<!-- Who takes part in a fight, and how it is likely to go. -->
<script lang="ts">
  import type { Command, Shapes } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import { Button, FormDialog, namedOptions, Toggles } from '$lib';
  import AddNpcsButton from '$lib/cast/AddNpcsButton.svelte';
  import Forecast from '$lib/narrating/Forecast.svelte';
  import { tableOf } from '../table/live-table.svelte.ts';

  interface Props {
    title: string;
    candidates: { id: string; name: string }[];
    opening(characters: string[]): Command;
    onclose(): void;
    children: Snippet;
  }
  let { candidates, opening, children, ...dialog }: Props = $props();
  const table = tableOf<Shapes, Command>()();

  // It keeps those left out, so that anyone who arrives meanwhile is in.
  let leftOut = $state<string[]>([]);
  const allBut = (ids: string[]) =>
    candidates.map(({ id }) => id).filter((id) => !ids.includes(id));
  const command = () => opening(allBut(leftOut));
</script>

<FormDialog {...dialog} action="Begin round 1" submit={() => table.attempt(command())}>
  <Toggles
    label="Who fights"
    options={namedOptions(candidates)}
    bind:values={() => allBut(leftOut), (ids) => (leftOut = allBut(ids))}
  />
  <div class="split">
    <Button onclick={() => (leftOut = leftOut.length ? [] : allBut([]))}>
      {leftOut.length ? 'Everyone' : 'Nobody'}
    </Button>
    <AddNpcsButton />
  </div>
  <Forecast opening={command} />
  {@render children()}
</FormDialog>
