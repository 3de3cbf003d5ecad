<script lang="ts">
  import { known } from '@riposte/engine';
  import {
    isCorrectable,
    MIXED_RESULTS,
    poolInWords,
    VERDICTS,
    type Result,
  } from '@riposte/engine/systems/action-matrix';
  import Gavel from '$lib/ledger/Gavel.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import { aftermath } from './aftermath.ts';
  import { LOOKS } from '../glossary.ts';
  import RereadDialog from './RereadDialog.svelte';
  import RolledPools from './RolledPools.svelte';
  import { useMatrix } from '../table.ts';
  import TruthButton from '../lore/TruthButton.svelte';

  let { result, isLatest = false }: { result: Result; isLatest?: boolean } = $props();
  const table = useMatrix();

  const { id, sides, outcome, threshold, about, choice } = $derived(result);
  const actor = $derived(known(sides[0]));
  const opponent = $derived(sides[1]);
  const [sign, tone] = $derived(LOOKS[outcome]);
  const reason = $derived(
    opponent
      ? `${actor.score} against ${opponent.score}`
      : `${actor.score}, where success takes ${threshold}`,
  );
  const came = $derived(aftermath(table.view, result));
  const isChoosing = $derived(
    table.prompts.some(
      (asked) => asked.kind === 'mixed' && asked.matter.cause === id && asked.seat !== table.seat,
    ),
  );
</script>

<article
  class={['card stack tight', { latest: isLatest, void: result.void }]}
  style:--tone="var(--{tone})"
  aria-label={isLatest ? 'Latest roll' : undefined}
>
  <div class="spread">
    <div>
      {#if about}<p class="told muted">{isolated(about)}</p>{/if}
      <h2>{sign} <bdi>{actor.name}</bdi> {VERDICTS[outcome]}</h2>
      <p class="small muted">
        {result.overruled
          ? `By the narrator's ruling. The dice said ${reason}`
          : `Rolled ${reason}`}
      </p>
    </div>
    {#if result.void}
      <span class="badge">Void</span>
    {:else if isCorrectable(table.play, result)}
      <Gavel label="Correct {actor.name}'s roll">
        {#snippet dialog(onclose)}<RereadDialog {result} {onclose} />{/snippet}
      </Gavel>
    {/if}
  </div>

  <div class="split">
    {#each sides as side (side.character)}<div class="stack tight side">
        <RolledPools {side} tone={side === actor ? tone : 'text'} size={isLatest ? 2.3 : 1.5} />
        <p class="small muted">
          {isolated(`${opponent ? `${side.name}: ` : ''}${poolInWords(side)}`)}
        </p>
      </div>{/each}
  </div>

  {#if !result.void}
    {#if outcome === 'boon' && 'cell' in actor.test && result.aim.kind !== 'strike'}
      <div class="boon">
        <p class="eyebrow">Add a bonus effect</p>
        {#each actor.lore as lore, index (index)}<p class="told">★ <bdi>{lore}</bdi></p>{/each}
      </div>
    {/if}
    {#if choice}
      <p class="told">{MIXED_RESULTS[choice]}.</p>
    {:else if isChoosing}
      <p class="small">One of: {Object.values(MIXED_RESULTS).join(' · ')}</p>
    {/if}
    {#if came}<p class="told">{isolated(came)}</p>{/if}
    {#if table.ownCharacters.some(({ freeDetail }) => freeDetail === id)}
      <TruthButton
        label="Add a free Detail"
        about={'target' in result.aim ? result.aim.target : undefined}
      />
    {/if}
  {/if}
</article>

<style>
  .latest {
    border: 1px solid var(--tone);
  }
  .spread {
    align-items: start;
  }
  h2 {
    color: var(--tone);
    font-size: 1.05rem;
  }
  .latest h2 {
    font-size: 1.3rem;
  }
  .told {
    font-size: 1.03rem;
  }
  .void h2 {
    color: var(--muted);
    text-decoration: line-through;
  }
  .side {
    gap: 0.1rem;
  }
  .boon {
    padding-left: 0.6rem;
    border-left: 2px solid var(--decision);
  }
</style>
