<script lang="ts">
  import {
    diceNamed,
    hitsLeft,
    isQuick,
    type Character,
  } from '@riposte/engine/systems/action-matrix';
  import { Pips } from '$lib';
  import { useMatrix } from '../table.ts';

  let { character }: { character: Character } = $props();
  const table = useMatrix();
  const { ratings, starPoints, gold } = $derived(character);
</script>

<span>
  {#if isQuick(ratings)}
    {diceNamed(ratings.dice)}
    <Pips value={hitsLeft(character)} of={ratings.toughness} label="hits left" />
  {:else}
    ★ <strong class="accent">{starPoints}</strong> · {table.say('gold')}
    <strong class="accent">{gold}</strong>
  {/if}
</span>
