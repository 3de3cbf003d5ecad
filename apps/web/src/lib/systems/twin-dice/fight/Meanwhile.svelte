<!-- A declaration can be taken back until the dice roll. -->
<script lang="ts">
  import { playable, useTwinDice } from '../table.ts';

  const table = useTwinDice();
  const { combat } = $derived(table.play);
  const declared = $derived(
    table.isPlayer && combat?.phase === 'declaring'
      ? playable(table).filter(({ id }) => id in combat.declared)
      : [],
  );
</script>

{#each declared as { id, name } (id)}
  <button
    class="quiet settling"
    onclick={() => table.send({ type: 'withdrawDeclaration', character: id })}
  >
    <span>Change <bdi>{name}</bdi>'s attempt</span>
  </button>
{/each}
