<script lang="ts">
  import { hasPlayers, runningContest, type Character } from '@riposte/engine/systems/contests';
  import { isolated } from '$lib';
  import { Send, useContests } from '../table.ts';

  let { character, isNamed }: { character: Character; isNamed?: boolean } = $props();
  const table = useContests();
  const contest = $derived(runningContest(table.play));
  const { id } = $derived(character);
  const entrant = $derived(contest?.fighters[id]);
</script>

{#if contest && (!entrant || entrant.withdrawn)}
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
{/if}
