<script lang="ts">
  import { effectsOf, termsOf, type Chain, type Link } from '@riposte/engine/systems/contests';
  import { untrack } from 'svelte';
  import Gavel from '$lib/ledger/Gavel.svelte';
  import Avatar from '$lib/ui/Avatar.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import RulingDialog from './RulingDialog.svelte';
  import { useContests } from '../table.ts';

  let { chain, link, index, isTop }: { chain: Chain; link: Link; index: number; isTop: boolean } =
    $props();
  const table = useContests();

  const FATES = {
    succeeded: '✓ Succeeds',
    foiled: '✕ Foiled',
    failed: '✕ Fails the check',
    void: '– Void',
  };
  const { actor, target, fate } = $derived(link);
  const contested = $derived(chain.links[index - 1]?.actor);
  const aim = $derived(target && target.id !== contested?.id ? ` → ${target.name}` : '');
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
  class={['card', { top: isTop }]}
  style:margin-left="{Math.min(index, 5) * 0.6}rem"
  {@attach showIfNew}
>
  <Avatar name={actor.name} foe={actor.standing === 'foe'} />
  <div>
    <p class="small muted">
      {isolated(contested ? `↳ ${actor.name} contests ${contested.name}${aim}` : actor.name + aim)}
    </p>
    <p class={['told', { lost: fate && fate !== 'succeeded' }]} dir="auto">{link.text}</p>
    <p class={['small muted', { spoiler: fate }]}>
      {#if fate}
        <strong class={fate === 'succeeded' ? 'good' : 'bad'}>{FATES[fate]}</strong>
        {isolated(effects.map((effect) => ` · ${effect}`).join(''))}
      {:else}
        {termsOf(link, score)}
      {/if}
    </p>
  </div>
  <Gavel label="Rule on {actor.name}'s action">
    {#snippet dialog(onclose)}<RulingDialog {chain} {link} {index} {onclose} />{/snippet}
  </Gavel>
</li>

<style>
  li {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    padding: 0.5rem 0.6rem;
    border: 1px solid transparent;
    scroll-margin: 0.6rem;
    animation: arrive 160ms ease-out;
  }
  div {
    flex: 1;
  }
  .told {
    text-align: left;
  }
  .top {
    border-color: var(--decision-text);
  }
  .lost {
    color: var(--muted);
    text-decoration: line-through;
  }
  :global(.on-show) .lost {
    animation: unstruck var(--suspense) step-end;
  }
  @keyframes unstruck {
    from {
      color: var(--text);
      text-decoration-color: transparent;
    }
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
    .told {
      font-size: 1.25rem;
    }
  }
</style>
