<!-- One attempt on the list. The one being read is open, and any other opens with a tap. -->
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
  import { Die } from '$lib';
  import ResultRow from '$lib/ledger/ResultRow.svelte';
  import Scratches from '../character/Scratches.svelte';
  import Verdict from '../checks/Verdict.svelte';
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
    if (reading) return reading.kind === 'read' ? null : reasonOf(reading);
    const absent = absence(table.play, who);
    return absent && absenceOf(absent);
  });
  const isStruck = $derived(entry.void || obstacle !== null);
  const MARKS = { failure: '✕ Fails', success: '✓ Success', critical: '★ Critical' };
  const gavel = $derived({
    result: entry.id,
    label: `Correct ${who.name}'s attempt`,
    isAlwaysShown: Boolean(reading ?? entry.void),
  });

  // The entry before it stays in view, since that is where harm has just landed.
  function follow(row: HTMLElement) {
    if (!isCurrent || table.isNewcomer) return;
    row.scrollIntoView({ block: 'nearest' });
    row.previousElementSibling?.scrollIntoView({ block: 'nearest' });
  }
</script>

<ResultRow
  text="{who.name} {aimOf(who, intent, target)}"
  detail={harm ? effectOf(harm) : obstacle || entry.words || pairOf(entry)}
  isHarm={!!harm}
  mark={isStruck ? (entry.void ? 'Void' : 'Prevented') : MARKS[outcome]}
  tone={isStruck ? undefined : OUTCOME_TONES[outcome]}
  {gavel}
  {isStruck}
  {isCurrent}
  {@attach follow}
>
  {#snippet lead()}
    {const tone = $derived(isFriend(who) ? 'friend' : 'foe')}
    <Die sides={entry.approach.sides} face={entry.place} size={1.9} {tone} />
  {/snippet}
  {#snippet more(isOpen)}
    {#if isOpen}<Verdict attempt={entry} />{/if}
    {#if harm && (isOpen || isLatestHarm)}<Scratches {harm} />{/if}
  {/snippet}
</ResultRow>
