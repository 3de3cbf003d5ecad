<!-- The narrator changes the look, for everyone at once. -->
<script lang="ts">
  import { LOOK_IDS, LOOKS } from '@riposte/engine/places';
  import { useTable } from '../table/live-table.svelte.ts';
  import PlaceTile from './PlaceTile.svelte';

  const table = useTable();
  const name = $props.id();
</script>

<fieldset>
  <legend>Look</legend>
  <div class="split">
    {#each LOOK_IDS as look (look)}
      <PlaceTile
        label={LOOKS[look].name}
        place={LOOKS[look].place}
        {name}
        checked={look === table.campaign.look}
        onchange={() => table.send({ type: 'setLook', look })}
      />
    {/each}
  </div>
</fieldset>
