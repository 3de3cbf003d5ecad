<!-- One attempt on the list. The one being read is open, and any other opens with a tap. -->
<script lang="ts">
  import {
    absence,
    aimOf,
    isCorrectable,
    isFriend,
    OUTCOME_WORDS,
    pairOf,
  } from '@riposte/engine/systems/twin-dice';
  import type { Combat, Entry } from '@riposte/engine/systems/twin-dice';
  import Die from '$lib/ui/Die.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import Correct from '../checks/Correct.svelte';
  import { effectOf } from '../harm/harm.ts';
  import Scratches from '../character/Scratches.svelte';
  import { useTwinDice } from '../table.ts';
  import Verdict from '../checks/Verdict.svelte';

  let { combat, entry, isCurrent }: { combat: Combat; entry: Entry; isCurrent: boolean } = $props();
  const table = useTwinDice();

  let isOpen = $derived(isCurrent);
  const { who, intent, reading, outcome } = $derived(entry);
  const target = $derived(reading?.kind === 'read' ? reading.target : entry.target);
  const harm = $derived(table.play.harms.find(({ attempt }) => attempt === entry.id));
  const isLatestHarm = $derived(harm && harm === table.play.harms.at(-1));
  const obstacle = $derived(
    reading ? (reading.kind === 'read' ? null : reading.reason) : absence(table.play, who),
  );
  const isStruck = $derived(entry.void || obstacle !== null);
  const MARKS = { failure: '✕ Fails', success: '✓ Success', critical: '★ Critical' };

  // The entry before it stays in view, since that is where harm has just landed.
  function follow(row: HTMLElement) {
    if (!isCurrent || table.isNewcomer) return;
    row.scrollIntoView({ block: 'nearest' });
    row.previousElementSibling?.scrollIntoView({ block: 'nearest' });
  }
</script>

<li
  class={['card', { current: isCurrent, struck: isStruck }]}
  aria-current={isCurrent}
  {@attach follow}
>
  <div class="spread">
    <button class="quiet" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      <Die
        sides={entry.approach.sides}
        face={entry.place}
        size={1.9}
        tone={isFriend(who) ? 'friend' : 'foe'}
      />
      <span class="lines">
        <span class="told">{isolated(`${who.name} ${aimOf(who, intent, target)}`)}</span>
        {#if harm}
          <span class="small bad">{isolated(effectOf(harm))}</span>
        {:else}
          <span class="small">{isolated(obstacle || entry.words || pairOf(entry))}</span>
        {/if}
      </span>
      {#if isStruck}
        <span class="mark small">{entry.void ? 'Void' : 'Prevented'}</span>
      {:else}
        <span class={['mark small', outcome]} title={OUTCOME_WORDS[outcome].name}>
          {MARKS[outcome]}
        </span>
      {/if}
    </button>
    {#if (isOpen || reading) && isCorrectable(combat, entry)}<Correct attempt={entry} />{/if}
  </div>
  {#if isOpen}<div class="more stack tight"><Verdict attempt={entry} /></div>{/if}
  {#if harm && (isOpen || isLatestHarm)}<div class="more stack tight">
      <Scratches {harm} />
    </div>{/if}
</li>

<style>
  li {
    padding: 0;
    border: 1px solid transparent;
    scroll-margin: 0.5rem;
  }
  .current {
    border-color: var(--decision-text);
  }
  .spread {
    gap: 0;
  }
  button {
    flex: 1;
    gap: 0.6rem;
    padding: 0.35rem 0.6rem;
    font-weight: 400;
    text-align: start;
  }
  .lines {
    display: grid;
    flex: 1;
  }
  .told {
    color: var(--text);
    font-size: 1.05rem;
  }
  .struck .told {
    color: var(--muted);
    text-decoration: line-through;
  }
  .mark {
    flex: none;
    font-weight: 600;
  }
  .success {
    color: var(--success);
  }
  .critical {
    color: var(--decision-text);
  }
  .more {
    padding: 0.1rem 0.6rem 0.6rem;
  }
</style>
