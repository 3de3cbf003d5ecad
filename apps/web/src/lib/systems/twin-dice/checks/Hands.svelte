<script lang="ts">
  import { KINDS, type Prospect, type Twin } from '@riposte/engine/systems/twin-dice';
  import HandReading from './HandReading.svelte';

  let { prospect, faces }: { prospect: Prospect; faces?: Twin<number[]> } = $props();
</script>

<div class="tiles">
  {#each KINDS.filter((kind) => prospect[kind].count) as kind (kind)}
    <HandReading {kind} hand={prospect[kind]} faces={faces?.[kind]} />
  {/each}
</div>

<style>
  .tiles {
    --tile: 15rem;
    gap: 0.6rem 1.25rem;
    align-items: end;
  }
</style>
