<script lang="ts">
  import { known } from '@riposte/engine';
  import {
    hasPlayers,
    INITIATIVE_DIE,
    isStanding,
    liveChain,
    rankOf,
    runningContest,
    type Character,
  } from '@riposte/engine/systems/contests';
  import { Choice, isolated, numberOptions, Switch } from '$lib';
  import { Send, useContests } from '../table.ts';

  let { character, isNamed }: { character: Character; isNamed?: boolean } = $props();
  const table = useContests();
  const contest = $derived(runningContest(table.play));
  const { id } = $derived(character);
  const place = (rank: number, hasAction: boolean) =>
    table.send({ type: 'setPlace', character: id, rank, hasAction });
</script>

{#if contest}
  {const entrant = $derived(contest.fighters[id])}
  {const rank = $derived(rankOf(contest, id))}
  {#if !entrant || entrant.withdrawn}
    {#each contest.parties.filter(({ out }) => !out) as party (party.id)}
      {const isTheirs = $derived(
        entrant ? entrant.party === party.id : hasPlayers(table.play, party.id),
      )}
      {#if isTheirs || table.isNarrator}
        <Send
          primary={isTheirs && (!!entrant || character.role !== 'foe')}
          command={{ type: 'joinFight', character: id, party: party.id }}
        >
          {#if isNamed}<bdi>{character.name}</bdi>:{/if}
          {entrant ? 'Return to' : 'Join'}
          {isolated(party.name)} next round
        </Send>
      {/if}
    {/each}
  {:else if table.isNarrator && rank && isStanding(table.play, id)}
    {const { face, entered } = $derived(known(contest.order[rank - 1]))}
    {const hasAction = $derived(contest.ready.includes(id))}
    {#if entered}
      <Choice
        label="Die entered for initiative"
        options={numberOptions(1, INITIATIVE_DIE)}
        bind:value={
          () => face, (face) => table.send({ type: 'correctInitiative', character: id, face })
        }
      />
    {/if}
    {#if !liveChain(contest)}
      <Choice
        label="Rank this round"
        options={numberOptions(1, contest.order.length)}
        bind:value={() => rank, (to) => place(to, hasAction)}
      />
      <Switch label="Has an action left" bind:on={() => hasAction, (on) => place(rank, on)} />
    {/if}
  {/if}
{/if}
