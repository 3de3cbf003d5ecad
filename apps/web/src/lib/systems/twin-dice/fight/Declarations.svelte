<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import {
    aimOf,
    chanceOf,
    declarers,
    fightersNow,
    pairOf,
    prospectAwaited,
    type Combat,
  } from '@riposte/engine/systems/twin-dice';
  import { Byline, Opener, percent } from '$lib';
  import FighterStrip from '$lib/fight/FighterStrip.svelte';
  import { harmLeft } from '../harm/harm.ts';
  import { useTwinDice } from '../table.ts';

  let { combat }: { combat: Combat } = $props();
  const table = useTwinDice();
  const npcs = $derived(fightersNow(table.play).filter(({ shown }) => shown));
</script>

<p class="eyebrow">Everyone declares at once</p>
<ul class="stack tight" aria-label="Declarations">
  {#each declarers(table.play) as who (who.id)}
    {const declaration = $derived(combat.declared[who.id])}
    <li class={['card', { muted: !declaration }]}>
      {const prospect = $derived(prospectAwaited(table.view, who.id))}
      {#if declaration && prospect}
        <Byline
          {who}
          text="{who.name} {aimOf(who, declaration.intent, declaration.target)}"
          words={declaration.words}
        >
          <p class="pair small muted">{pairOf(prospect)}<br />{percent(chanceOf(prospect))}</p>
          {#if table.isNarrator && combat.phase === 'declaring'}
            <Opener
              class="quiet icon"
              aria-label="Change {who.name}'s attempt"
              load={() => import('./AmendDialog.svelte')}
              props={{ character: who, declaration }}
            >
              <Pencil size={16} />
            </Opener>
          {/if}
        </Byline>
      {:else}
        <Byline
          {who}
          text="{who.name} {declaration === null ? 'sits this round out' : 'is deciding…'}"
        />
      {/if}
    </li>
  {/each}
</ul>
{#if npcs.length}
  <p class="eyebrow">The dice choose for</p>
  <FighterStrip fighters={npcs} leftOf={harmLeft} />
{/if}

<style>
  li {
    padding: 0.6rem;
  }
  .pair {
    max-width: 38%;
    line-height: 1.25;
    text-align: end;
  }
</style>
