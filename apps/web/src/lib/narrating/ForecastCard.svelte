<!-- The forecast in brief. It keeps one height, so that nothing under it moves while it thinks. -->
<script lang="ts">
  import type { Command } from '@riposte/engine';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import ForecastChart from './ForecastChart.svelte';
  import { liveForecast } from './live-forecast.svelte.ts';
  import Verdict from './Verdict.svelte';

  let { opening }: { opening?: () => Command } = $props();
  let width = $state(0);
  const isShown = $derived(width > 0);
  // svelte-ignore state_referenced_locally
  const job = liveForecast(() => isShown, opening);
</script>

<div class="holder" bind:offsetWidth={width}>
  <Opener>
    <span class="spread">
      <span class="eyebrow">Forecast · only you see this</span>
      {#if job.isBusy}<progress
          aria-label="Simulating"
          value={job.result?.done === 1 ? 0 : (job.result?.done ?? 0)}
        ></progress>{/if}
    </span>
    {#if job.result}
      <Verdict forecast={job.result} />
    {:else}
      <span class="waiting small muted">
        {job.isBusy
          ? 'Simulating…'
          : (job.problem ?? 'It appears once there is a party and a foe.')}
      </span>
    {/if}
    {#snippet dialog(onclose)}
      <TableDialog title="Forecast" {onclose}>
        {#if job.result}<ForecastChart forecast={job.result} />{:else}
          <p>
            {job.problem ??
              'Add characters and foes, and this shows how a fight between them is likely to go.'}
          </p>
        {/if}
      </TableDialog>
    {/snippet}
  </Opener>
</div>

<style>
  .holder > :global(button) {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.2rem;
    align-content: start;
    width: 100%;
    height: 4.6rem;
    padding: 0.5rem 0.7rem;
    overflow: hidden;
    border: 1px solid var(--control);
    background: var(--card);
    text-align: start;
  }
  .holder > :global(button:hover) {
    background: var(--control);
  }
  .eyebrow {
    letter-spacing: 0.02em;
    white-space: nowrap;
  }
  .waiting {
    font-weight: 400;
  }
  progress {
    width: 2rem;
    height: 0.6rem;
  }
</style>
