<script lang="ts">
  import {
    detailsIn,
    diceNamed,
    isQuick,
    type Character,
  } from '@riposte/engine/systems/action-matrix';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Name from '$lib/ui/Name.svelte';
  import Pips from '$lib/ui/Pips.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import { hitsLeft, stateOf, useMatrix } from '../table.ts';

  let { character }: { character: Character } = $props();
  const table = useMatrix();

  const { id, name, role, ratings, starPoints, gold } = $derived(character);
  const player = $derived(table.campaign.players[id]);
  const notes = $derived([
    ...(player && !table.online.includes(player) ? ['away'] : []),
    ...stateOf(character),
    ...detailsIn(table.campaign).flatMap(({ about, title }) => (about?.id === id ? title : [])),
  ]);
</script>

<Avatar {name} foe={role === 'foe'} />
<span class="who">
  <Name {name} />
  {#if notes.length}<span class="small muted clipped">{isolated(notes.join(' · '))}</span>{/if}
</span>
<span class="numbers small muted">
  {#if isQuick(ratings)}
    {diceNamed(ratings.dice)}
    <Pips value={hitsLeft(character)} of={ratings.toughness} label="hits left" />
  {:else}
    ★ {starPoints} · gold {gold}
  {/if}
</span>

<style>
  .who {
    display: grid;
    flex: 1;
    margin-left: 0.2rem;
    text-align: start;
  }
  .small {
    font-weight: 400;
  }
  .numbers {
    flex: none;
  }
</style>
