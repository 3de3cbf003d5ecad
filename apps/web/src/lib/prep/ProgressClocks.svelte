<!-- Each clock as a chip, for `stage/Chips`. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import ClockFace from './ClockFace.svelte';

  const table = useTable();

  /** A quick tap counts on from the one before, even if that has not been answered. */
  const lastSentFor = (id: string) =>
    (table.unanswered as { progress?: string; filled?: number }[]).findLast(
      ({ progress }) => progress === id,
    );
</script>

{#each table.campaign.progress as { id, title, filled, segments } (id)}
  {const fill = (filled: number) => table.send({ type: 'fillProgress', progress: id, filled })}
  {const meant = $derived(lastSentFor(id)?.filled ?? filled)}
  <div class={['pill', { tended: table.isNarrator }]} role="group" aria-label={title}>
    <ClockFace {filled} {segments} />
    <bdi class="clipped">{title}</bdi> <span class="muted">{filled} of {segments}</span>
    {#if table.isNarrator}
      <Confirm
        class="quiet icon"
        aria-label="Take it off the table"
        label="Take it off"
        question="Take this clock off the table?"
        onconfirm={() => table.send({ type: 'removeProgress', progress: id })}
      >
        {#snippet icon()}<X size={16} />{/snippet}
        <bdi>{title}</bdi> stands at {filled} of {segments}. This cannot be undone.
      </Confirm>
      <button
        class="quiet icon"
        aria-label="Empty a segment"
        data-repeats
        disabled={meant === 0}
        onclick={() => fill(meant - 1)}
      >
        <Minus size={16} />
      </button>
      <button
        class="quiet icon"
        aria-label="Fill a segment"
        data-repeats
        disabled={meant === segments}
        onclick={() => fill(meant + 1)}
      >
        <Plus size={16} />
      </button>
    {/if}
  </div>
{/each}

<style>
  div.pill.tended {
    padding-block: 0;
    padding-right: 0;
  }
  .tended > :global(button) {
    margin-left: -0.4em;
    border-radius: inherit;
  }
  span {
    flex: none;
  }
</style>
