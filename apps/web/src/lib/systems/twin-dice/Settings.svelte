<script lang="ts">
  import Switch from '$lib/forms/Switch.svelte';
  import { useTwinDice } from './table.ts';

  const table = useTwinDice();
</script>

{#if table.isNarrator}
  <Switch
    label="Players roll at once"
    hint="Their own choice of action and approach stands without your tap."
    bind:on={
      () => table.setup.playersRollAtOnce, (on) => table.send({ type: 'setPlayersRollAtOnce', on })
    }
  />
{/if}
