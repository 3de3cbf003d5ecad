<script lang="ts">
  import type { LedgerEntry } from '@riposte/engine';
  import { CHECK_DICE, reasonFor, type Trial } from '@riposte/engine/systems/contests';
  import { Die, Face } from '$lib';
  import ResultCard from '$lib/ledger/ResultCard.svelte';
  import Reveal from '../chain/Reveal.svelte';

  let { result }: { result: LedgerEntry<Trial> } = $props();
  const VERDICTS = { gate: ['✕ cannot do it', '✓ can do it'], check: ['✕ fails', '✓ succeeds'] };
</script>

<ResultCard {result} gavel="Correct this result">
  {#snippet heading()}
    {#if result.kind === 'check'}
      {const tone = $derived(result.success ? 'success' : 'foe')}
      <Die sides={CHECK_DICE[result.difficulty]} face={result.face} {tone} size={3} />
    {:else if result.kind === 'gate'}
      <Face who={result.who} size={3} />
    {/if}
    <div class="grow">
      {#if result.about}<p class="told" dir="auto">{result.about}</p>{/if}
      {#if result.kind === 'contest'}
        <Reveal contest={result} compact />
      {:else}
        {const verdict = $derived(VERDICTS[result.kind][Number(result.success)])}
        <strong>
          <bdi>{result.who.name}</bdi>
          <span class={result.success ? 'good' : 'bad'}>{verdict}</span>
        </strong>
        <p class="small muted">
          {reasonFor(result)}{result.kind === 'check' && result.entered ? ' (entered)' : ''}
        </p>
      {/if}
    </div>
  {/snippet}
</ResultCard>
