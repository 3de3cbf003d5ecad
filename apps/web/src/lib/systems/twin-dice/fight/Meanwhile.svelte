<!-- A declaration can be taken back until the dice roll. -->
<script lang="ts">
  import { isolated } from '$lib';
  import { playable, Send, useTwinDice } from '../table.ts';

  const table = useTwinDice();
  const combat = $derived(table.play.fight);
  const declared = $derived(
    table.isPlayer && combat?.phase === 'declaring'
      ? playable(table).filter(({ id }) => id in combat.declared)
      : [],
  );
</script>

{#each declared as { id, name } (id)}
  <Send class="quiet settling" command={{ type: 'withdrawDeclaration', character: id }}>
    Change {isolated(name)}'s attempt
  </Send>
{/each}
