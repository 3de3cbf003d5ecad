<!-- Everyone in a fight at a glance, friends first. Numbered namesakes share one name. -->
<script lang="ts" module>
  export interface Fighter {
    id: string;
    name: string;
    isFoe: boolean;
    isOut: boolean;
    hasActed?: boolean;
    /** A word or two on how they are. */
    note?: string;
    /** The blows that they can still take. */
    left?: { value: number; of: number; label: string };
  }
</script>

<script lang="ts">
  import Pips from '$lib/ui/Pips.svelte';

  let { fighters }: { fighters: Fighter[] } = $props();

  const stemOf = ({ name }: Fighter) => name.replace(/ \d+$/, '');
  const isKin = (one: Fighter, other: Fighter) =>
    one.isFoe === other.isFoe && stemOf(one) === stemOf(other);
  const firsts = $derived(
    fighters
      .filter((one) => one === fighters.find((other) => isKin(one, other)))
      .sort((a, b) => Number(a.isFoe) - Number(b.isFoe)),
  );
</script>

<ul class="row" aria-label="The fight">
  {#each firsts as first (first.id)}
    {const kin = $derived(fighters.filter((other) => isKin(first, other)))}
    <li class={{ foe: first.isFoe }}>
      <span class="unseen">{first.isFoe ? 'Foe' : 'Friend'}:</span>
      <bdi class={['name', { 'crossed-out': kin.every(({ isOut }) => isOut) }]}>
        {stemOf(first)}
      </bdi>
      {#each kin as { id, name, isOut, hasActed, note, left } (id)}
        {const number = $derived(name.slice(stemOf(first).length).trim())}
        <span class="one">
          {#if number}<span class={['name', { 'crossed-out': isOut }]}>{number}</span>{/if}
          {#if left && !isOut}<Pips {...left} />{/if}
          {#if note}<span class={['muted', { unseen: isOut && number }]}>{note}</span>{/if}
          {#if hasActed && !isOut}<span role="img" aria-label="has acted" title="Has acted">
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
