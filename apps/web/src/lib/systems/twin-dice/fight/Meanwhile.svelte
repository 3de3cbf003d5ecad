<!-- A declaration can be taken back until the dice roll. -->
<script lang="ts">
  import { Button, isolated } from '$lib';
  import { playable, useTwinDice, withdrawnWords } from '../table.ts';

  const table = useTwinDice();
  const combat = $derived(table.play.fight);
  const declared = $derived(
    table.isPlayer && combat?.phase === 'declaring'
      ? playable(table).filter(({ id }) => id in combat.declared)
      : [],
  );

  function withdraw(character: string) {
    withdrawnWords(table, character).value = combat?.declared[character]?.words ?? '';
    void table.send({ type: 'withdrawDeclaration', character });
  }
</script>

{#each declared as { id, name } (id)}
  <Button class="quiet settling" onclick={() => withdraw(id)}>
    Change {isolated(name)}'s attempt
  </Button>
{/each}
