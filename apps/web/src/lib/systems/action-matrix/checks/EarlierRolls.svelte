<!-- One line for each, which opens into its card. -->
<script lang="ts">
  import { known } from '@riposte/engine';
  import { VERDICTS, type Result } from '@riposte/engine/systems/action-matrix';
  import { isolated } from '$lib/ui/text.ts';
  import { aftermath } from './aftermath.ts';
  import { LOOKS } from '../glossary.ts';
  import ResultCard from './ResultCard.svelte';
  import { useMatrix } from '../table.ts';

  let { results }: { results: Result[] } = $props();
  const table = useMatrix();
  const ON_SHARED_SCREEN = 2;
  let opened = $state<string>();
</script>

<div class="stack tight">
  <p class="eyebrow">Other rolls</p>
  {#each results as result, index (result.id)}
    {const { id, sides, outcome, about } = $derived(result)}
    {const { name, label, score } = $derived(known(sides[0]))}
    {const [sign, tone] = $derived(LOOKS[outcome])}
    <button
      class={{ void: result.void, 'off-show': index >= ON_SHARED_SCREEN }}
      aria-expanded={opened === id}
      onclick={() => (opened = opened === id ? undefined : id)}
    >
      <b style:color="var(--{tone})" aria-hidden="true">{sign}</b>
      <span>
        <span class="told"><bdi>{name}</bdi> {VERDICTS[outcome]}</span>
        <span class="small muted">
          {isolated(
            result.void
              ? 'Void'
              : [about || label, aftermath(table.view, result)].filter(Boolean).join(' · '),
          )}
        </span>
      </span>
      <span class="score small muted">{score}{sides[1] ? ` to ${sides[1].score}` : ''}</span>
    </button>
    {#if opened === id}<ResultCard {result} />{/if}
  {/each}
</div>

<style>
  button {
    gap: 0.6rem;
    padding-inline: 0.75rem;
    font-weight: 400;
    text-align: start;
  }
  button:not(:hover) {
    background: var(--card);
  }
  b,
  .score {
    flex: none;
  }
  b {
    width: 1rem;
    text-align: center;
  }
  b + span {
    display: grid;
    flex: 1;
  }
  .told {
    font-size: 1.03rem;
    line-height: 1.15;
  }
  .void .told {
    text-decoration: line-through;
  }
</style>
