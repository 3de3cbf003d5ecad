<script lang="ts">
  import { FATE_WORDS } from '@riposte/engine/systems/twin-dice';
  import { playable, useTwinDice } from '../table.ts';
  import TinyStrips from './TinyStrips.svelte';

  const table = useTwinDice();
  const character = $derived(playable(table)[0] ?? table.ownCharacters.at(-1));
</script>

{#if character}
  <div role="group" aria-label="{character.name}'s dice">
    <p class="small muted clipped">
      <bdi>{character.name}</bdi>{character.fate ? ` · ${FATE_WORDS[character.fate].state}` : ''}
    </p>
    <TinyStrips {character} />
  </div>
{/if}

<style>
  div {
    flex: none;
    max-width: 7rem;
  }
</style>
