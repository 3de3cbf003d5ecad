<!-- A try at an obstacle outside a contest, by one of those whom this seat may act for. -->
<script lang="ts">
  import { isFriend } from '@riposte/engine';
  import { isDown, type Attribute, type Character } from '@riposte/engine/systems/contests';
  import { Choice, namedOptions } from '$lib';
  import { useContests } from '../table.ts';
  import Ways from './Ways.svelte';

  let { against, ondone }: { against: Character; ondone?(): void } = $props();
  const table = useContests();

  const hasTried = ({ id }: Character) => against.obstacle?.tried.includes(id);
  const own = $derived(
    (table.isNarrator ? table.cast.filter(isFriend) : table.ownCharacters).filter(
      (one) => !one.obstacle && !isDown(one),
    ),
  );
  const able = $derived(own.filter((one) => table.isNarrator || !hasTried(one)));
  let chosen = $state<string>();
  const actor = $derived(able.find(({ id }) => id === chosen) ?? able[0]);

  function attempt({ id: character }: Character, attribute: Attribute) {
    void table.send({ type: 'attemptObstacle', character, obstacle: against.id, attribute });
    table.tab = 'table';
    ondone?.();
  }
</script>

{#if actor}
  {#if table.isNarrator || able.length > 1}
    <Choice
      label={table.isNarrator ? 'Call for a try by' : 'Who tries'}
      options={namedOptions(able, (one) => (hasTried(one) ? 'has tried' : undefined))}
      bind:value={() => actor.id, (to) => (chosen = to)}
    />
  {:else}
    <p class="small muted">You get one try.</p>
  {/if}
  <Ways {actor} {against} onpick={(attribute) => attempt(actor, attribute)} />
{:else if own.length}
  <p class="small muted">You have had your try. The narrator can allow another.</p>
{/if}
