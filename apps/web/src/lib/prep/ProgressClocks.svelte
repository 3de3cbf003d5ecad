<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  const table = useTable();

  function wedge(index: number, segments: number): string {
    const point = (step: number) =>
      `${Math.sin((2 * Math.PI * step) / segments)} ${-Math.cos((2 * Math.PI * step) / segments)}`;
    return `M0 0L${point(index)}A1 1 0 0 1 ${point(index + 1)}Z`;
  }
</script>

{#if table.campaign.progress.length}
  <div class="row">
    {#each table.campaign.progress as { id, title, filled, segments } (id)}
      {const fill = (filled: number) => table.send({ type: 'fillProgress', progress: id, filled })}
      <div class="clock card" role="group" aria-label={title}>
        <svg viewBox="-1.05 -1.05 2.1 2.1" aria-hidden="true">
          {#each { length: segments }, index (index)}<path
              d={wedge(index, segments)}
              class={{ filled: index < filled }}
            />{/each}
        </svg>
        <p><bdi>{title}</bdi> <span class="small muted">{filled} of {segments}</span></p>
        {#if table.isNarrator}
          <button
            class="quiet icon"
            aria-label="Take it off the table"
            onclick={() => table.send({ type: 'removeProgress', progress: id })}
          >
            <X size={16} />
          </button>
          <button
            class="quiet icon"
            aria-label="Empty a segment"
            disabled={filled === 0}
            onclick={() => fill(filled - 1)}
          >
            <Minus size={16} />
          </button>
          <button
            class="icon"
            aria-label="Fill a segment"
            disabled={filled === segments}
            onclick={() => fill(filled + 1)}
          >
            <Plus size={16} />
          </button>
        {/if}
      </div>
    {/each}
  </div>
{/if}

<style>
  .clock {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    padding: 0.3rem 0.3rem 0.3rem 0.5rem;
  }
  svg {
    flex: none;
    width: 2rem;
  }
  path {
    fill: var(--control-hover);
    stroke: var(--card);
    stroke-width: 0.1;
  }
  .filled {
    fill: var(--decision);
  }
  p {
    flex: 1;
    margin-inline: 0.5rem;
  }
  span {
    white-space: nowrap;
  }
</style>
