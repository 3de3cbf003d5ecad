<!-- C17: one switch for those of some characters whom the narrator runs. -->
<script lang="ts">
  import type { Character } from '@riposte/engine/systems/contests';
  import Switch from '$lib/forms/Switch.svelte';
  import { useContests } from '../table.ts';

  let { characters }: { characters: Character[] } = $props();
  const table = useContests();

  const own = $derived(table.isNarrator ? characters.map(({ id }) => id).filter(table.runs) : []);
  const flown = $derived(own.filter((id) => table.setup.pilots[id]?.on));
</script>

{#if own.length}
  <div class="small">
    <Switch
      label="Autopilot"
      hint={flown.length && flown.length < own.length
        ? `On for ${flown.length} of ${own.length}`
        : undefined}
      bind:on={
        () => flown.length === own.length,
        (on) => table.send({ type: 'setAutopilot', characters: own, on })
      }
    />
  </div>
{/if}
