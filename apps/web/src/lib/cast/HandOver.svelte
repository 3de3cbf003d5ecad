<!-- G7: the narrator gives a character to another seat. -->
<script lang="ts">
  import { controllerOf, type CharacterId } from '@riposte/engine';
  import Choice from '$lib/forms/Choice.svelte';
  import { namedOptions } from '$lib/forms/option.ts';
  import { useTable } from '../table/live-table.svelte.ts';

  let { character }: { character: CharacterId } = $props();
  const table = useTable();
</script>

<div class="screen-only">
  <Choice
    label="Played by"
    options={namedOptions(Object.values(table.campaign.seats).filter(({ watching }) => !watching))}
    bind:value={
      () => controllerOf(table.campaign, character),
      (seat) => table.send({ type: 'handCharacter', character, seat })
    }
  />
</div>
