<!-- The steps of dealing a sheet, and what the open one asks for. -->
<script lang="ts">
  import Die from '$lib/ui/Die.svelte';
  import { isDone, STEPS, type Hand, type Step } from './hand.ts';

  interface Props {
    hand: Hand;
    /** The array, largest first. */
    dice: number[];
    step: Step | undefined;
    onopen(step: Step): void;
  }
  let { hand, dice, step, onopen }: Props = $props();

  const WORDS: Record<Step, [tab: string, ask: string]> = {
    actions: ['Actions', 'Tap the action that gets'],
    approaches: ['Approaches', 'Tap the approach that gets'],
    cells: ['Cells', 'Tap the cell that also gets'],
    saves: ['Saves', 'Tap the save that gets'],
    stars: ['Stars', 'Star an action, an approach and one more of either.'],
  };
</script>

<div class="steps" role="group" aria-label="Steps">
  {#each STEPS as each (each)}
    <button
      class={['quiet', { good: isDone(hand, each) }]}
      aria-current={each === step}
      onclick={() => onopen(each)}
    >
      {WORDS[each][0]}{isDone(hand, each) ? ' ✓' : ''}
    </button>
  {/each}
</div>

{#if step}
  <div class="ask" aria-live="polite">
    {#if isDone(hand, step)}
      Tap what you placed to take it back.
    {:else}
      {WORDS[step][1]}
      {#if step !== 'stars'}
        {const next = $derived(hand[step].indexOf(null))}
        <span>
          {#each dice as sides, rank (rank)}
            {#if hand[step][rank] === null}<Die
                {sides}
                size={rank === next ? 2.3 : 1.35}
                tone={rank === next ? 'decision-text' : 'muted'}
              />{/if}
          {/each}
        </span>
      {/if}
    {/if}
  </div>
{/if}

<style>
  .steps {
    display: flex;
  }
  .steps button {
    flex: auto;
    padding: 0;
    border-radius: 0;
    box-shadow: inset 0 -2px var(--line);
    font-size: 0.75rem;
  }
  .steps .good {
    color: var(--success);
  }
  .steps [aria-current='true'] {
    box-shadow: inset 0 -2px var(--decision);
    color: var(--text);
  }
  .ask {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: center;
    height: 2.6rem;
    font-size: 0.88rem;
    line-height: 1.2;
  }
  .ask span {
    flex: none;
  }
</style>
