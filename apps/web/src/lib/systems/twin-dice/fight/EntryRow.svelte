<!-- One attempt on the list. Only the narrator sees how it came out before it is read. -->
<script lang="ts">
  import { isFriend } from '@riposte/engine';
  import {
    absence,
    absenceOf,
    aimOf,
    currentEntry,
    harmDealtBy,
    pairOf,
    reasonOf,
    type Combat,
  } from '@riposte/engine/systems/twin-dice';
  import { Die, isolated } from '$lib';
  import Gavel from '$lib/ledger/Gavel.svelte';
  import ResultCard from '$lib/ledger/ResultCard.svelte';
  import Scratches from '../character/Scratches.svelte';
  import Hands from '../checks/Hands.svelte';
  import { OUTCOME_TONES } from '../glossary.ts';
  import { effectOf } from '../harm/harm.ts';
  import { useTwinDice } from '../table.ts';

  let { combat, entry }: { combat: Combat; entry: Combat['list'][number] } = $props();
  const table = useTwinDice();

  const isCurrent = $derived(entry === currentEntry(combat));
  const { who, intent, reading, outcome } = $derived(entry);
  const target = $derived(reading?.kind === 'read' ? reading.target : entry.target);
  const harm = $derived(harmDealtBy(table.play, entry.id));
  const isLatestHarm = $derived(harm && harm === table.play.ledger.at(-1));
  const obstacle = $derived.by(() => {
    if (reading) return reading.kind === 'read' ? null : reasonOf(table.setup, reading);
    const absent = absence(table.play, who);
    return absent && absenceOf(table.setup, absent);
  });
  const isStruck = $derived(entry.void || obstacle !== null);
  const MARKS = { failure: '✕ Fails', success: '✓ Success', critical: '★ Critical' };
  const detail = $derived(
    harm ? effectOf(table.setup, harm) : obstacle || entry.words || pairOf(table.setup, entry),
  );
  const isKnown = $derived(table.isNarrator || Boolean(reading));
  // The narrator looks at what is to be read next, and everyone else at what has just been read.
  const isInFocus = $derived(
    table.isNarrator
      ? isCurrent
      : entry === combat.list.findLast(({ reading }) => reading?.kind === 'read'),
  );
  let isOpen = $derived(isInFocus);

  // The entry before it stays in view, since that is where harm has just landed.
  function follow(row: HTMLElement) {
    if (!isCurrent || table.isNewcomer) return;
    row.scrollIntoView({ block: 'nearest' });
    row.previousElementSibling?.scrollIntoView({ block: 'nearest' });
  }
</script>

<li class={['card', { outlined: isCurrent }]} aria-current={isCurrent} {@attach follow}>
  <div class="one-line">
    <button class="quiet grow" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      <Die
        sides={entry.approach.sides}
        face={isKnown ? entry.place : '?'}
        size={1.9}
        tone={isFriend(who) ? 'friend' : 'foe'}
      />
      <span class="lines grow">
        <span class={['told', { 'crossed-out': isStruck }]}>
          {isolated(`${who.name} ${aimOf(who, intent, target)}`)}
        </span>
        <span class={['small', { bad: harm }]}>{isolated(detail)}</span>
      </span>
      <span
        class="mark small"
        style:color={isStruck || !isKnown ? undefined : `var(--${OUTCOME_TONES[outcome]})`}
      >
        {isStruck
          ? entry.void
            ? 'Void'
            : 'Prevented'
          : isKnown
            ? MARKS[outcome]
            : isCurrent
              ? 'Next'
              : ''}
      </span>
    </button>
    {#if isOpen || reading || entry.void}
      <Gavel result={entry.id} label="Correct {who.name}'s attempt" />
    {/if}
  </div>
  <div class="more stack tight">
    {#if isOpen && isKnown}<ResultCard result={entry} />{:else if isOpen}<Hands
        prospect={entry}
      />{/if}
    {#if harm && (isOpen || isLatestHarm)}<div class="one-line">
        <div class="grow stack tight"><Scratches {harm} /></div>
        {#if harm.entered}<Gavel
            result={harm.id}
            label="Correct the harm to {harm.who.name}"
          />{/if}
      </div>{/if}
  </div>
</li>

<style>
  li {
    padding: 0;
    scroll-margin: 0.5rem;
  }
  .one-line {
    gap: 0;
  }
  button {
    gap: 0.6rem;
    padding: 0.35rem 0.6rem;
    font-weight: 400;
    text-align: start;
  }
  .told {
    font-size: 1.05rem;
  }
  .told:not(.crossed-out) {
    color: var(--text);
  }
  .mark {
    flex: none;
    font-weight: 600;
  }
  .more:has(:global(*)) {
    padding: 0.1rem 0.6rem 0.6rem;
  }
</style>
