<script lang="ts">
  import Opener from '$lib/ui/Opener.svelte';
  import ActivityDialog from './downtime/ActivityDialog.svelte';
  import CallDialog from './checks/CallDialog.svelte';
  import CombatDialog from './fight/CombatDialog.svelte';
  import DowntimeDialog from './downtime/DowntimeDialog.svelte';
  import ProposalDialog from './downtime/ProposalDialog.svelte';
  import { playable, useTwinDice } from './table.ts';
  import TryDialog from './checks/TryDialog.svelte';

  const table = useTwinDice();
  const { downtime } = $derived(table.play);
  const [actor] = $derived(playable(table));
</script>

<div class="split">
  {#if table.isNarrator}
    <Opener class="large" data-key="c">
      Call for an attempt
      {#snippet dialog(onclose)}<CallDialog {onclose} />{/snippet}
    </Opener>
  {:else if actor}
    <Opener class={['large', !downtime && 'primary']} data-key="t">
      Try something
      {#snippet dialog(onclose)}<TryDialog {actor} {onclose} />{/snippet}
    </Opener>
  {:else if table.isPlayer}
    <p class="muted">Make a character to play.</p>
  {/if}

  {#if downtime && actor}
    <Opener class="large">
      Propose
      {#snippet dialog(onclose)}<ProposalDialog {actor} {onclose} />{/snippet}
    </Opener>
    <Opener class={['large', table.isPlayer && 'primary']}>
      Spend the time
      {#snippet dialog(onclose)}<ActivityDialog {actor} {onclose} />{/snippet}
    </Opener>
  {/if}

  {#if table.isNarrator && downtime}
    <button class="large primary" onclick={() => table.send({ type: 'endDowntime' })}>
      End the downtime
    </button>
  {:else if table.isNarrator}
    <Opener class="large" data-key="d">
      Downtime
      {#snippet dialog(onclose)}<DowntimeDialog {onclose} />{/snippet}
    </Opener>
    <Opener class="large primary" data-key="s">
      Start a combat
      {#snippet dialog(onclose)}<CombatDialog {onclose} />{/snippet}
    </Opener>
  {/if}
</div>

<style>
  .split {
    gap: 0.35rem;
  }
  .split > :global(button.large:not(:only-of-type)) {
    padding-inline: 0.25rem;
    font-size: clamp(0.85rem, 3.8vw, 1rem);
  }
  p {
    text-align: center;
  }
</style>
