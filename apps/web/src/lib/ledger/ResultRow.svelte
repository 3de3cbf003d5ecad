<!-- A result as one line of a list, which opens with a tap. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLLiAttributes } from 'svelte/elements';
  import { isolated } from '$lib/ui/text.ts';
  import Gavel from './Gavel.svelte';

  interface Props extends Omit<HTMLLiAttributes, 'children'> {
    text: string;
    detail: string;
    isHarm?: boolean;
    /** A word or a score, at the end of the line. */
    mark: string;
    tone?: string;
    isStruck?: boolean;
    /** The row that the table has reached is open. */
    isCurrent?: boolean;
    gavel?: { result: string; label: string; isAlwaysShown: boolean };
    /** A die or a sign, at the start of the line. */
    lead: Snippet;
    more: Snippet<[isOpen: boolean]>;
  }
  let { text, detail, isHarm, mark, tone, isStruck, isCurrent, gavel, lead, more, ...row }: Props =
    $props();
  let isOpen = $derived(Boolean(isCurrent));
</script>

<li {...row} class={['card', { outlined: isCurrent }]} aria-current={isCurrent}>
  <div class="one-line">
    <button class="quiet grow" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      {@render lead()}
      <span class="lines grow">
        <span class={['told', { 'crossed-out': isStruck }]}>{isolated(text)}</span>
        <span class={['small', { bad: isHarm }]}>{isolated(detail)}</span>
      </span>
      <span class="mark small" style:color={tone && `var(--${tone})`}>{mark}</span>
    </button>
    {#if gavel && (isOpen || gavel.isAlwaysShown)}<Gavel {...gavel} />{/if}
  </div>
  <div class="more stack tight">{@render more(isOpen)}</div>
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
