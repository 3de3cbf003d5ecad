<!-- Attempts that wait for their dice, with the exact odds. -->
<script lang="ts">
  import { prospectAwaited } from '@riposte/engine/systems/twin-dice';
  import { Byline } from '$lib';
  import { useTwinDice } from '../table.ts';
  import Hands from './Hands.svelte';
  import Odds from './Odds.svelte';

  const table = useTwinDice();
  const called = $derived(
    table.view.rolls
      .flatMap((roll) => {
        const { id, purpose, throws } = roll;
        const who = table.play.characters[throws[0]?.character ?? ''];
        if (!who || purpose.kind !== 'attempt') return [];
        const prospect = prospectAwaited(table.view, who.id, roll);
        return prospect ? { id, who, words: purpose.words, prospect } : [];
      })
      .sort((a, b) => Number(table.runs(b.who.id)) - Number(table.runs(a.who.id))),
  );
</script>

{#each called as { id, who, words, prospect } (id)}
  <article class="card stack" aria-label="{who.name} is about to roll">
    <Byline {who} {words} text="{who.name} is about to roll" />
    <Hands {prospect} />
    <Odds {prospect} />
  </article>
{/each}
