<script lang="ts">
  import { LOOK_IDS, LOOKS, type Look } from '@riposte/engine/places';
  import PlaceTile from './PlaceTile.svelte';

  let { value = $bindable() }: { value: Look } = $props();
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
        checked={look === value}
        onchange={() => (value = look)}
      />
    {/each}
  </div>
</fieldset>
