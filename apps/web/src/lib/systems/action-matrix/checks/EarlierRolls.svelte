<!-- One line for each, which opens into its card. -->
<script lang="ts">
  import { known } from '@riposte/engine';
  import { VERDICTS, type Result } from '@riposte/engine/systems/action-matrix';
  import { joined } from '$lib';
  import ResultRow from '$lib/ledger/ResultRow.svelte';
  import { LOOKS } from '../glossary.ts';
  import { useMatrix } from '../table.ts';
  import { aftermath } from './aftermath.ts';
  import Card from './Result.svelte';

  let { results }: { results: Result[] } = $props();
  const table = useMatrix();
  const ON_SHARED_SCREEN = 2;
</script>

<p class="eyebrow">Other rolls</p>
<ul class="stack tight">
  {#each results as result, index (result.id)}
    {const { sides, outcome, about } = $derived(result)}
    {const { name, label, score } = $derived(known(sides[0]))}
    {const [sign, tone] = $derived(LOOKS[outcome])}
    {const details = $derived([about || label, aftermath(table.view, result)])}
    <ResultRow
      class={{ 'off-show': index >= ON_SHARED_SCREEN }}
      text="{name} {VERDICTS[outcome]}"
      detail={result.void ? 'Void' : joined(details)}
      mark="{score}{sides[1] ? ` to ${sides[1].score}` : ''}"
      isStruck={result.void}
    >
      {#snippet lead()}<b style:color="var(--{tone})" aria-hidden="true">{sign}</b>{/snippet}
      {#snippet more(isOpen)}{#if isOpen}<Card {result} />{/if}{/snippet}
    </ResultRow>
  {/each}
</ul>
