<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { ATTRIBUTES, type Attributes } from '@riposte/engine/systems/contests';
  import NumberField from '$lib/forms/NumberField.svelte';

  let { attributes = $bindable() }: { attributes: Attributes } = $props();
</script>

<div>
  {#each ATTRIBUTES as name (name)}<NumberField
      label={capitalised(name)}
      min={1}
      max={6}
      bind:value={attributes[name]}
    />{/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
</style>
