<script lang="ts">
  import {
    effectsOf,
    termsOf,
    textOf,
    topOf,
    type Chain,
    type Link,
  } from '@riposte/engine/systems/contests';
  import { untrack } from 'svelte';
  import { Byline, isolated } from '$lib';
  import Gavel from '$lib/ledger/Gavel.svelte';
  import { useContests } from '../table.ts';

  let { chain, link, index }: { chain: Chain; link: Link; index: number } = $props();
  const table = useContests();

  const FATES = {
    succeeded: '✓ Succeeds',
    foiled: '✕ Foiled',
    failed: '✕ Fails the check',
    void: '– Void',
  };
  const isTop = $derived(index === topOf(chain));
  const { actor, target, fate } = $derived(link);
  const contested = $derived(chain.links[index - 1]?.actor);
  const aim = $derived(target && target.id !== contested?.id ? ` → ${target.name}` : '');
  const text = $derived(
    (contested ? `↳ ${actor.name} contests ${contested.name}` : actor.name) + aim,
  );
  const score = $derived(table.play.characters[actor.id]?.attributes[link.attribute]);

  const hasFelled = $derived(link.damage && table.play.characters[target?.id ?? '']?.health === 0);
  const effects = $derived(
    fate === 'succeeded' ? effectsOf(link).concat(hasFelled ? `${target?.name} is down` : []) : [],
  );

  // The dock grows as the window opens, so wait a frame before bringing the new link into view.
  function showIfNew(card: HTMLElement) {
    if (untrack(() => isTop && !chain.contests.length && !table.isNewcomer))
      requestAnimationFrame(() => card.scrollIntoView({ block: 'nearest' }));
  }
</script>

<li
  class={['card', { outlined: isTop, lost: fate && fate !== 'succeeded' }]}
  style:margin-left="{Math.min(index, 5) * 0.6}rem"
  {@attach showIfNew}
>
  <Byline who={actor} {text} words={textOf(link)}>
    {#snippet detail()}
      <p class="small muted">
        {#if fate}
          <strong class={fate === 'succeeded' ? 'good' : 'bad'}>{FATES[fate]}</strong>
          {isolated(effects.map((effect) => ` · ${effect}`).join(''))}
        {:else}
          {termsOf(link, score)}
        {/if}
      </p>
    {/snippet}
    <Gavel result={chain.id} part={index} label="Rule on {actor.name}'s action" />
  </Byline>
</li>

<style>
  li {
    padding: 0.5rem 0.6rem;
    scroll-margin: 0.6rem;
    animation: arrive 160ms ease-out;
  }
  .lost :global(.told) {
    color: var(--muted);
    text-decoration: line-through;
  }
  @keyframes arrive {
    from {
      translate: 0 0.4rem;
    }
  }
  @media (width >= 62rem) {
    li {
      padding: 0.7rem 0.8rem;
    }
    li :global(.told) {
      font-size: 1.25rem;
    }
  }
</style>
