<!-- One tap applies the usual harm and steps down the list. -->
<script lang="ts">
  import { known } from '@riposte/engine';
  import {
    absence,
    absenceOf,
    aimOf,
    currentEntry,
    defencesOf,
    harmOf,
    isHarmful,
    KINDS,
    OUTCOME_WORDS,
    peril,
    usualHarm,
  } from '@riposte/engine/systems/twin-dice';
  import { Button, Confirm, isolated, Opener, Question } from '$lib';
  import Condition from '../character/Condition.svelte';
  import { warningOf } from '../harm/harm.ts';
  import { useTwinDice, type PromptOf } from '../table.ts';

  let { prompt: asked }: { prompt: PromptOf<'read'> } = $props();
  const table = useTwinDice();
  const prompt = $derived(asked.id);
  const combat = $derived(known(table.play.fight));
  const entry = $derived(known(currentEntry(combat)));

  const gone = $derived(entry.target && absence(table.play, entry.target));
  const target = $derived(
    entry.target && !gone ? table.play.characters[entry.target.id] : undefined,
  );
  const amount = $derived(usualHarm(entry));
  const harm = $derived(target ? harmOf(table.setup, amount) : '');
  const risk = $derived(target ? peril(table.view, { target, amount }) : 0);
  const hasFailed = $derived(entry.outcome === 'failure');
  const defence = $derived(isHarmful(entry) && !hasFailed && defencesOf(combat, target?.id)[0]);

  const next = () => table.send({ type: 'readAttempt', prompt, confirmed: risk });
  const prevent = (reason = '') => table.send({ type: 'preventAttempt', prompt, reason });
</script>

<Question text="{entry.who.name} {aimOf(entry.who, entry.intent, entry.target)}">
  {OUTCOME_WORDS[entry.outcome].name}
</Question>
{#if target}
  {#each KINDS.filter((kind) => amount[kind]) as kind (kind)}
    <Condition named character={target} {kind} />
  {/each}
{/if}
{#if defence}
  <Button key="d" onclick={() => prevent(`${defence.who.name} defends`)}>
    Stopped by {isolated(defence.who.name)}'s defence
  </Button>
{/if}
<div class="split">
  <Button key="x" onclick={() => prevent()}>Prevent</Button>
  <Opener
    key="c"
    disabled={hasFailed}
    load={() => import('./ReadDialog.svelte')}
    props={{ prompt, entry }}
  >
    Change…
  </Opener>
  {#if target && risk}
    <Confirm key="n" label="Risk {harm}" question="Risk {target.name}?" onconfirm={next}>
      {warningOf({ target, amount }, risk)}
    </Confirm>
  {:else}
    <Button
      large
      primary
      key="n"
      hint={gone ? absenceOf(table.setup, gone) : harm || 'No harm'}
      onclick={next}
    >
      Next
    </Button>
  {/if}
</div>

<style>
  .split {
    grid-template-columns: 1fr 1fr 1.6fr;
    min-height: 3.25rem;
  }
</style>
