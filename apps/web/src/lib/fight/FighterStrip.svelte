<!-- Everyone in a fight at a glance, friends first. Numbered namesakes share one name. -->
<script lang="ts" generics="Character extends CastMember">
  import { isFriend, type CastMember } from '@riposte/engine';
  import Pips from '$lib/ui/Pips.svelte';
  import { useTable } from '../table/live-table.svelte.ts';

  interface Props {
    fighters: Character[];
    /** The blows that someone can still take. */
    leftOf: (fighter: Character) => { value: number; of: number; label: string } | undefined;
    /** A word or two on how they are. */
    noteOn?: (fighter: Character) => string | undefined;
    hasActed?: (fighter: Character) => boolean;
  }
  let { fighters, leftOf, noteOn, hasActed }: Props = $props();
  const table = useTable();

  const stemOf = ({ name }: Character) => name.replace(/ \d+$/, '');
  const isKin = (one: Character, other: Character) =>
    isFriend(one) === isFriend(other) && stemOf(one) === stemOf(other);
  const firsts = $derived(
    fighters
      .filter((one) => one === fighters.find((other) => isKin(one, other)))
      .sort((a, b) => Number(isFriend(b)) - Number(isFriend(a))),
  );
</script>

<ul class="row" aria-label="The fight">
  {#each firsts as first (first.id)}
    {const kin = $derived(fighters.filter((other) => isKin(first, other)))}
    <li class={{ foe: !isFriend(first) }}>
      <span class="unseen">{isFriend(first) ? 'Friend' : 'Foe'}:</span>
      <bdi class={['name', { 'crossed-out': kin.every(table.isOut) }]}>
        {stemOf(first)}
      </bdi>
      {#each kin as one (one.id)}
        {const [isOut, note, left] = $derived([table.isOut(one), noteOn?.(one), leftOf(one)])}
        {const number = $derived(one.name.slice(stemOf(first).length).trim())}
        <span class="one">
          {#if number}<span class={['name', { 'crossed-out': isOut }]}>{number}</span>{/if}
          {#if left && !isOut}<Pips {...left} />{/if}
          {#if note}<span class={['muted', { unseen: isOut && number }]}>{note}</span>{/if}
          {#if hasActed?.(one) && !isOut}<span role="img" aria-label="has acted" title="Has acted">
              ✓
            </span>{/if}
        </span>
      {/each}
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.3rem;
  }
  li {
    --control-hover: var(--muted);
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.55rem;
    align-items: center;
    padding: 0.25rem 0.65rem;
    border-radius: 1rem;
    background: var(--friend-ground);
    font-size: 0.76rem;
  }
  /* Friends are round and foes square, as their avatars are. */
  .foe {
    border-radius: 0.3rem;
    background: var(--foe-ground);
  }
  .one {
    display: flex;
    gap: 0.25rem;
    align-items: center;
  }
  .one:not(:has(*)) {
    display: none;
  }
  .name {
    font-size: 0.85rem;
    font-weight: 600;
  }
</style>
