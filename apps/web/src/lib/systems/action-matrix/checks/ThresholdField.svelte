<script lang="ts">
  import { MOST } from '@riposte/engine/systems/action-matrix';
  import { NumberField } from '$lib';

  let { threshold = $bindable() }: { threshold: number } = $props();
</script>

<NumberField label="Success takes" min={2} max={MOST.threshold} bind:value={threshold} />
