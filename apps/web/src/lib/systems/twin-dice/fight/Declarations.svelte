<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import {
    chanceOf,
    pairOf,
    prospectAwaited,
    type Combat,
  } from '@riposte/engine/systems/twin-dice';
  import { Byline, Opener, percent } from '$lib';
  import { declarationsIn } from '../staging.ts';
  import { useTwinDice } from '../table.ts';

  let { combat }: { combat: Combat } = $props();
  const table = useTwinDice();
</script>

<p class="eyebrow">Everyone declares at once</p>
<ul class="row" aria-label="Declarations">
  {#each declarationsIn(table.play) as { id, who, lead, text } (id)}
    {const [character, declaration] = $derived([table.play.characters[id], combat.declared[id]])}
    {const prospect = $derived(prospectAwaited(table.view, id))}
    <li class={['card', { muted: !declaration }]}>
      <Byline {who} text={lead} words={text}>
        {#if character && declaration && prospect}
          <p class="pair small muted">
            {pairOf(table.setup, prospect)}<br />{percent(chanceOf(prospect))}
          </p>
          {#if table.isNarrator && combat.phase === 'declaring'}
            <Opener
              class="quiet icon"
              aria-label="Change {who.name}'s attempt"
              load={() => import('./AmendDialog.svelte')}
              props={{ character, declaration }}
            >
              <Pencil size={16} />
            </Opener>
          {/if}
        {/if}
      </Byline>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.3rem;
    justify-content: center;
  }
  /* Those with nothing to say yet share a line. */
  .muted.card {
    --face: 1.3rem;
    flex: 0 1 auto;
    padding-block: 0.15rem;
  }
  .muted :global(.told) {
    font-size: 0.95rem;
  }
  li {
    flex: 1 0 100%;
    padding: 0.3rem 0.5rem;
  }
  .pair {
    max-width: 38%;
    line-height: 1.25;
    text-align: end;
  }
</style>
