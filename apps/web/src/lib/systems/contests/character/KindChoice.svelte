<script lang="ts">
  import type { Standing } from '@riposte/engine/systems/contests';
  import Choice from '$lib/forms/Choice.svelte';

  let { kind = $bindable() }: { kind: Standing } = $props();
  const KINDS = [
    { value: 'foe', label: 'Foe' },
    { value: 'ally', label: 'Ally' },
    { value: 'player', label: 'Player character' },
  ] as const;
</script>

<Choice label="Side" options={KINDS} bind:value={kind} />
