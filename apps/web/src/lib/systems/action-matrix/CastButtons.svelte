<!-- M18: one tap casts a spell. One that attacks has a button for each foe, while they are few. -->
<script lang="ts">
  import { actionOf, ATTACK, opponentsOf } from '@riposte/engine/systems/action-matrix';
  import type { Cell, Character, Item } from '@riposte/engine/systems/action-matrix';
  import Name from '$lib/ui/Name.svelte';
  import { beginRoll, sendRoll, useMatrix } from './table.ts';

  let { character, spell, cell }: { character: Character; spell: Item; cell: Cell } = $props();
  const table = useMatrix();

  const MOST_BUTTONS = 6;
  const foes = $derived(actionOf(cell) === ATTACK ? opponentsOf(table.play, character) : []);
  const items = $derived([spell.id]);

  const cast = (target?: string) =>
    sendRoll(table, { character: character.id, test: { cell }, items, target, about: spell.text });
</script>

{#if foes.length > 1 && foes.length <= MOST_BUTTONS}
  <div class="tiles screen-only">
    {#each foes as { id, name } (id)}
      <button
        class="two-line"
        aria-label="Cast {spell.name} at {name}"
        disabled={character.out}
        onclick={() => cast(id)}
      >
        <small>Cast at</small><Name {name} />
      </button>
    {/each}
  </div>
{:else}
  <button
    class="screen-only"
    aria-label="Cast {spell.name}"
    disabled={character.out}
    onclick={() =>
      foes.length > 1 ? beginRoll(table, character, { cell }, items) : cast(foes[0]?.id)}
  >
    Cast{foes.length > 1 ? '…' : ''}
  </button>
{/if}

<style>
  .tiles {
    --tile: 5.5rem;
    flex: 1 0 100%;
    order: 1;
    padding: 0.3rem 0.4rem 0.2rem 0;
  }
</style>
