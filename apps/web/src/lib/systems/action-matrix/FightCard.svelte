<script lang="ts">
  import {
    fighters,
    isQuick,
    type Character,
    type Fight,
  } from '@riposte/engine/systems/action-matrix';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Name from '$lib/ui/Name.svelte';
  import Pips from '$lib/ui/Pips.svelte';
  import { counted } from '$lib/ui/text.ts';
  import { useMatrix } from './table.ts';

  let { fight }: { fight: Fight } = $props();
  const table = useMatrix();

  const statusOf = ({ id, out, wounds }: Character) =>
    out
      ? 'taken out'
      : [wounds.length && counted(wounds.length, 'wound'), fight.acted.includes(id) && 'acted']
          .filter(Boolean)
          .join(' · ');
</script>

<div class={['spread', { plain: !table.isNarrator }]}>
  <h2>Round {fight.round}</h2>
  {#if table.isNarrator}
    <Confirm
      label="Stop the fight"
      question="Stop the fight?"
      onconfirm={() => table.send({ type: 'endFight' })}
    >
      Wounds and hits stay as they are.
    </Confirm>
  {/if}
</div>
<ul class="tiles" aria-label="The fight">
  {#each fighters(table.play) as fighter (fighter.id)}
    {const { name, role, out, ratings, hits } = $derived(fighter)}
    <li class={{ out, foe: role === 'foe' }}>
      <div>
        <p class="name"><span class="unseen">{role}:</span><Name {name} /></p>
        <p class="muted">
          {#if isQuick(ratings) && !out}<Pips
              value={Math.max(0, ratings.toughness - hits)}
              of={ratings.toughness}
              label="hits left"
            />{/if}
          {statusOf(fighter)}
        </p>
      </div>
    </li>
  {/each}
</ul>

<style>
  /* A phone's header gives the round already. */
  @media (width < 62rem) {
    .plain {
      display: none;
    }
  }
  ul {
    --tile: 6.6rem;
    gap: 0.3rem;
  }
  li {
    display: flex;
    position: relative;
    align-items: center;
    min-height: var(--touch);
    padding: 0.3rem 0.7rem;
    border-radius: 1.4rem;
    background: var(--friend-ground);
    font-size: 0.72rem;
    line-height: 1.25;
  }
  /* Friends are round and foes square, as their avatars are. */
  .foe {
    border-radius: 0.3rem;
    background: var(--foe-ground);
  }
  .name {
    font-size: 0.85rem;
    font-weight: 600;
  }
  .out .name {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
