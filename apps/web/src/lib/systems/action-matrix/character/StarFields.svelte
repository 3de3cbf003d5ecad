<script lang="ts">
  import { qualityName, type Star } from '@riposte/engine/systems/action-matrix';
  import { TextField } from '$lib';
  import { useMatrix } from '../table.ts';

  let { stars = $bindable() }: { stars: Star[] } = $props();
  const table = useMatrix();
</script>

{#each stars as star, index (index)}
  <TextField
    label="★ {qualityName(table.setup, star.quality)}: its Lore (optional)"
    bind:value={() => star.lore, (lore) => (stars = stars.with(index, { ...star, lore }))}
  />
{/each}
