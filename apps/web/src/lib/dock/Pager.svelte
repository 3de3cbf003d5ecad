<!-- Says how many things wait in the dock, and goes between them. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { capitalised, known, type Prompt } from '@riposte/engine';
  import { isolated } from '$lib/ui/text.ts';
  import { useTable } from '../table/live-table.svelte.ts';

  let { queue, front }: { queue: string[]; front: string } = $props();
  const table = useTable();

  const place = $derived(queue.indexOf(front));
  const step = (by: number) => known(queue.at((place + by) % queue.length));
  const next = $derived(table.prompts.find(({ id }) => id === step(1)));

  const inWords = ({ who, doing }: Prompt) =>
    who === 'the narrator' ? capitalised(doing.replace(/^to /, '')) : `${isolated(who)} ${doing}`;
</script>

<div class="one-line small settling" role="group" aria-label="Waiting for you" data-repeats>
  <span class="badge primary" role="status">{place + 1} of {queue.length}</span>
  {#if queue.length > 2}
    <button class="quiet icon" aria-label="Previous" onclick={() => table.bringUp(step(-1))}>
      <ChevronLeft size={18} />
    </button>
  {/if}
  <button class="quiet small next" data-key="w" onclick={() => table.bringUp(step(1))}>
    <span class="clipped">Next: {next ? inWords(next) : 'the move you began'}</span>
    <ChevronRight size={18} />
  </button>
</div>

<style>
  div {
    gap: 0.2rem;
    margin-block: -0.45rem -0.3rem;
  }
  .badge {
    margin-inline-end: auto;
    background: var(--decision);
    font-weight: 600;
  }
  button.next[data-key]::after {
    top: 0;
  }
  .next {
    padding-inline: 0.5rem 0.2rem;
    color: var(--decision-text);
  }
</style>
