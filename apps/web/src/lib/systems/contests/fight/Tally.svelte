<!-- Each party's energy, which decides the contest. On a phone the roster is on another tab. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { defeatOf, partyEnergy, type Contest } from '@riposte/engine/systems/contests';
  import { useContests } from '../table.ts';

  let { contest }: { contest: Contest } = $props();
  const table = useContests();
</script>

<ul class="spread row small muted without-sheets" aria-label="Energy left">
  {#each contest.parties as party (party.id)}
    <li>
      <bdi>{capitalised(party.name)}</bdi>:
      {#if party.out}<strong class="bad">{defeatOf(contest, party)}</strong>
      {:else}<strong class="accent">{partyEnergy(table.play, party.id)}</strong> energy{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    row-gap: 0;
    margin-bottom: -0.25rem;
  }
</style>
