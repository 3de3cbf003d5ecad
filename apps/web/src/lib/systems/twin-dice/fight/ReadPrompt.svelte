<!-- T6 and T9: one tap applies the usual harm and steps down the list. -->
<script lang="ts">
  import {
    absence,
    aimOf,
    defencesOf,
    harmOf,
    isHarmful,
    KINDS,
    OUTCOME_WORDS,
    usualHarm,
  } from '@riposte/engine/systems/twin-dice';
  import type { Combat, Entry } from '@riposte/engine/systems/twin-dice';
  import Question from '$lib/dock/Question.svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import Condition from '../character/Condition.svelte';
  import { warningFor } from '../harm/harm.ts';
  import ReadDialog from './ReadDialog.svelte';
  import { useTwinDice } from '../table.ts';

  let { prompt, combat, entry }: { prompt: string; combat: Combat; entry: Entry } = $props();
  const table = useTwinDice();

  const gone = $derived(entry.target && absence(table.play, entry.target));
  const target = $derived(
    entry.target && !gone ? table.play.characters[entry.target.id] : undefined,
  );
  const amount = $derived(usualHarm(entry));
  const harm = $derived(target ? harmOf(amount) : '');
  const warning = $derived(warningFor(target, amount));
  const hasFailed = $derived(entry.outcome === 'failure');
  const defence = $derived(isHarmful(entry) && !hasFailed && defencesOf(combat, target?.id)[0]);

  const next = (confirmed = false) => table.send({ type: 'readAttempt', prompt, confirmed });
  const prevent = (reason = '') => table.send({ type: 'preventAttempt', prompt, reason });
</script>

<Question text="{entry.who.name} {aimOf(entry.who, entry.intent, entry.target)}">
  {OUTCOME_WORDS[entry.outcome].name}
</Question>
{#if target}
  {#each KINDS.filter((kind) => amount[kind]) as kind (kind)}<Condition
      named
      character={target}
      {kind}
    />{/each}
{/if}
{#if defence}
  <button data-key="d" onclick={() => prevent(`${defence.who.name} defends`)}>
    <span>Stopped by <bdi>{defence.who.name}</bdi>'s defence</span>
  </button>
{/if}
<div class="choices">
  <button data-key="x" onclick={() => prevent()}>Prevent</button>
  <Opener data-key="c" disabled={hasFailed}>
    Change…
    {#snippet dialog(onclose)}<ReadDialog {prompt} {entry} {onclose} />{/snippet}
  </Opener>
  {#if warning}
    <Confirm label="Risk {harm}" question="Risk {target?.name}?" onconfirm={() => next(true)}>
      {warning}
    </Confirm>
  {:else}
    <button class="large primary two-line" data-key="n" onclick={() => next()}>
      Next <small>{gone ?? (harm || 'No harm')}</small>
    </button>
  {/if}
</div>

<style>
  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr 1.6fr;
    gap: 0.4rem;
    min-height: 3.25rem;
  }
  .choices > :global(button) {
    padding-inline: 0.3rem;
  }
</style>
