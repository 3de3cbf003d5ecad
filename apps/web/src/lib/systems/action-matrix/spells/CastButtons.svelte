<!-- One tap casts a spell. One that attacks has a button for each foe. -->
<script lang="ts">
  import { actionOf, ATTACK, opponentsOf } from '@riposte/engine/systems/action-matrix';
  import type { Cell, Character, Item } from '@riposte/engine/systems/action-matrix';
  import Targets from '$lib/fight/Targets.svelte';
  import { sendRoll } from '../checks/draft.ts';
  import { asTarget, useMatrix } from '../table.ts';

  let { character, spell, cell }: { character: Character; spell: Item; cell: Cell } = $props();
  const table = useMatrix();

  const foes = $derived(
    actionOf(cell) === ATTACK && !character.out ? opponentsOf(table.play, character) : [],
  );

  const cast = (target?: string) =>
    sendRoll(table, {
      character: character.id,
      test: { cell },
      items: [spell.id],
      target,
      about: spell.text,
    });
</script>

{#if foes.length > 1}
  <div class="screen-only">
    <Targets
      verb="Cast {spell.name} at"
      targets={foes.map(asTarget)}
      hasKeys={false}
      onpick={cast}
    />
  </div>
{:else}
  <button
    class="screen-only"
    aria-label="Cast {spell.name}"
    disabled={!!character.out}
    onclick={() => cast(foes[0]?.id)}
  >
    Cast
  </button>
{/if}

<style>
  div {
    flex: 1 0 100%;
    order: 1;
    padding: 0.3rem 0.4rem 0.2rem 0;
  }
</style>
