<script lang="ts">
  import { effectsOf, termsOf, type Chain, type Link } from '@riposte/engine/systems/contests';
  import { untrack } from 'svelte';
  import { Byline, isolated } from '$lib';
  import Gavel from '$lib/ledger/Gavel.svelte';
  import { captionOf } from '../staging.ts';
  import { useContests } from '../table.ts';

  let { chain, link, index }: { chain: Chain; link: Link; index: number } = $props();
  const table = useContests();

  const FATES = {
    succeeded: '✓ Succeeds',
    foiled: '✕ Foiled',
    failed: '✕ Fails the check',
    void: '– Void',
  };
  const { lead, text, state } = $derived(captionOf(table.setup, chain, link, index));
  const isTop = $derived(state === 'current');
  const { actor, target, fate } = $derived(link);
  const score = $derived(table.play.characters[actor.id]?.attributes[link.attribute]);

  const hasFelled = $derived(link.damage && table.play.characters[target?.id ?? '']?.health === 0);
  const rolled = $derived(link.check?.face ? [`rolled ${link.check.face}`] : []);
  const effects = $derived(
    link.turned
      ? ['the target was protected']
      : fate === 'succeeded'
        ? effectsOf(table.setup, link).concat(hasFelled ? `${target?.name} is down` : [])
        : [],
  );

  // The dock grows as the window opens, so wait a frame before bringing the new link into view.
  function showIfNew(card: HTMLElement) {
    if (untrack(() => isTop && !chain.contests.length && !table.isNewcomer))
      requestAnimationFrame(() => card.scrollIntoView({ block: 'nearest' }));
  }
</script>

<li
  class={['card', { outlined: isTop, lost: state === 'struck', open: !fate && !isTop }]}
  style:margin-left="{Math.min(index, 5) * 0.6}rem"
  {@attach showIfNew}
>
  <Byline who={actor} text={lead} words={text}>
    {#snippet detail()}
      <p class="terms small muted">
        {#if fate}
          <strong class={fate === 'succeeded' ? 'good' : 'bad'}>{FATES[fate]}</strong>
          {isolated([...rolled, ...effects].map((effect) => ` · ${effect}`).join(''))}
        {:else}
          {termsOf(table.setup, link, score)}
        {/if}
      </p>
    {/snippet}
    <Gavel result={chain.id} part={index} label="Rule on {actor.name}'s action" />
  </Byline>
</li>

<style>
  li {
    padding: 0.25rem 0.5rem;
    line-height: 1.2;
    animation: rise 160ms ease-out;
  }
  .lost :global(.told) {
    color: var(--muted);
    text-decoration: line-through;
  }
  /* On a phone only the link that can be answered has room for its terms. */
  @media (width < 62rem) {
    .open .terms {
      display: none;
    }
  }
  @media (width >= 62rem) {
    li {
      padding: 0.4rem 0.7rem;
    }
    li :global(.told) {
      font-size: 1.25rem;
    }
  }
</style>
