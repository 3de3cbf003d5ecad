<script lang="ts">
  import {
    isStanding,
    liveChain,
    membersOf,
    rankOf,
    runningContest,
    type Character,
  } from '@riposte/engine/systems/contests';
  import Choice from '$lib/forms/Choice.svelte';
  import Switch from '$lib/forms/Switch.svelte';
  import { sheetsOf, useContests } from '../table.ts';

  let { character }: { character: Character } = $props();
  const table = useContests();
  const contest = $derived(runningContest(table.play));
  const { id } = $derived(character);
</script>

{#if contest}
  {const entrant = $derived(contest.entrants[id])}
  {const rank = $derived(rankOf(contest, id))}
  {#if !entrant || entrant.withdrawn}
    {#each contest.parties.filter(({ out }) => !out) as party (party.id)}
      {const isTheirs = $derived(
        entrant
          ? entrant.party === party.id
          : sheetsOf(table.play, membersOf(contest, party.id)).some(
              ({ kind }) => kind === 'player',
            ),
      )}
      {#if isTheirs || table.isNarrator}
        <button
          class={[isTheirs && (entrant || character.kind !== 'foe') && 'primary']}
          onclick={() => table.send({ type: 'enterContest', character: id, party: party.id })}
        >
          <span>{entrant ? 'Return to' : 'Join'} <bdi>{party.name}</bdi> next round</span>
        </button>
      {/if}
    {/each}
  {:else if table.isNarrator && rank && isStanding(table.play, id) && !liveChain(contest)}
    {const hasAction = $derived(contest.ready.includes(id))}
    <Choice
      label="Rank this round"
      options={contest.order.map((_, index) => ({ value: index + 1, label: String(index + 1) }))}
      bind:value={
        () => rank, (rank) => table.send({ type: 'setPlace', character: id, rank, hasAction })
      }
    />
    <Switch
      label="Has an action left"
      bind:on={
        () => hasAction,
        (hasAction) => table.send({ type: 'setPlace', character: id, rank, hasAction })
      }
    />
  {/if}
{/if}
