<!-- Where a visitor can go once a practice fight is over. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { listedSystems } from '$lib/systems/registry.ts';
  import { useTable } from '../table/live-table.svelte.ts';
  import PracticeButton from './PracticeButton.svelte';

  const { systemId } = useTable();
</script>

<div class="split">
  {#each listedSystems.filter(({ id }) => id !== systemId) as { id, name } (id)}
    <PracticeButton system={id}>Try {name}</PracticeButton>
  {/each}
</div>
<div class="split">
  <PracticeButton system={systemId} class="large">Fight again</PracticeButton>
  <a class="button primary" href={resolve('/')}>Host a table</a>
</div>
