<script lang="ts">
  import {
    FATE_WORDS,
    isFriend,
    isInCombat,
    traitsOf,
    type Character,
  } from '@riposte/engine/systems/twin-dice';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Name from '$lib/ui/Name.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import Pips from '$lib/ui/Pips.svelte';
  import { harmLeft } from './harm.ts';
  import Sheet from './Sheet.svelte';
  import { useTwinDice } from './table.ts';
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

<div class={['member', { fallen: fate }]}>
  <Opener>
    <Avatar {name} foe={!isFriend(character)} size={2} />
    <span class="name">
      <Name {name} />
      <small class={fate ? 'bad' : 'muted'}>{status}</small>
    </span>
    <span class="faces">
      {#if left}<Pips {...left} />{:else}<TinyStrips {character} />{/if}
    </span>
    {#snippet dialog(onclose)}<TableDialog title={name} {onclose}>
        <Sheet {character} />
      </TableDialog>{/snippet}
  </Opener>
</div>

<style>
  .member {
    display: grid;
  }
  .member > :global(button:not(:hover)) {
    background: var(--card);
  }
  .member > :global(button) {
    gap: 0.5rem;
    padding: 0.4rem 0.6rem;
  }
  .name {
    display: grid;
    flex: 1;
    text-align: start;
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
