<!-- A rolled attempt explains itself: each die on its strip, and then the outcome. -->
<script lang="ts">
  import {
    chanceOf,
    OUTCOME_WORDS,
    successesIn,
    successesNeeded,
    type Attempt,
    type Entry,
  } from '@riposte/engine/systems/twin-dice';
  import { joined, percent } from '$lib';
  import { OUTCOME_TONES } from '../glossary.ts';
  import Hands from './Hands.svelte';

  let { attempt }: { attempt: Attempt | Entry } = $props();
  const { faces, outcome } = $derived(attempt);
  const needed = $derived(successesNeeded(attempt));
  const details = $derived([
    `${successesIn(attempt, faces)} of ${faces.action.length + faces.approach.length} dice`,
    needed > 1 && `${needed} needed`,
    `the odds were ${percent(chanceOf(attempt))}`,
    attempt.entered && 'real dice',
  ]);
</script>

<Hands prospect={attempt} {faces} />
<p class="row outlined" style:--tone="var(--{OUTCOME_TONES[outcome]})">
  <strong class="told">{OUTCOME_WORDS[outcome].name}</strong>
  <span class="small muted">{joined(details)}</span>
</p>

<style>
  p {
    gap: 0 0.75rem;
    align-items: baseline;
    justify-content: center;
    padding: 0.45rem 0.5rem;
    border-radius: var(--radius);
    color: var(--tone);
  }
  strong {
    font-weight: 600;
  }
</style>
