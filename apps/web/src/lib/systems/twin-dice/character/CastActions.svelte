<script lang="ts">
  import { Send, useTwinDice } from '../table.ts';

  const table = useTwinDice();
  const characters = $derived(
    table.cast.flatMap(({ id, role, fate }) => (fate && role !== 'player' ? id : [])),
  );
</script>

{#if characters.length}
  <Send command={{ type: 'removeCharacters', characters }}>Clear away fallen NPCs</Send>
{/if}
