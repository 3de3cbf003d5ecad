<script lang="ts">
  import {
    FATE_WORDS,
    isFriend,
    isInCombat,
    traitsOf,
    type Character,
  } from '@riposte/engine/systems/twin-dice';
  import RosterButton from '$lib/cast/RosterButton.svelte';
  import Name from '$lib/ui/Name.svelte';
  import Pips from '$lib/ui/Pips.svelte';
  import { harmLeft } from '../harm/harm.ts';
  import { useTwinDice } from '../table.ts';
  import TinyStrips from './TinyStrips.svelte';

  let { character }: { character: Character } = $props();
  const table = useTwinDice();

  const { id, name, fate } = $derived(character);
  const left = $derived(harmLeft(character));
  const status = $derived.by(() => {
    const player = table.campaign.players[id];
    if (fate) return FATE_WORDS[fate].state;
    if (player && !table.online.includes(player)) return 'away';
    if (table.play.combat && !isInCombat(table.play, id)) return 'not fighting';
    return character.shown ? '' : traitsOf(character);
  });
</script>

<RosterButton {character} foe={!isFriend(character)}>
  <span class={['name', { fallen: fate }]}>
    <Name {name} />
    <small class={fate ? 'bad' : 'muted'}>{status}</small>
  </span>
  <span class="faces">
    {#if left}<Pips {...left} />{:else}<TinyStrips {character} />{/if}
  </span>
</RosterButton>

<style>
  .name {
    display: grid;
    flex: 1;
  }
  small {
    font-size: 0.72rem;
    font-weight: 400;
  }
  .faces {
    flex: none;
    max-width: 5.6rem;
  }
  .fallen :global(bdi) {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
