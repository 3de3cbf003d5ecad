<!-- Each party's energy, which decides the contest. On a phone the roster is on another tab. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { partyEnergy, type Contest } from '@riposte/engine/systems/contests';
  import { useContests } from '../table.ts';

  let { contest }: { contest: Contest } = $props();
  const table = useContests();
</script>

<ul class="spread small muted" aria-label="Energy left">
  {#each contest.parties.filter(({ out }) => !out) as { id, name } (id)}
    <li>
      <bdi class="clipped">{capitalised(name)}</bdi>
      <span><strong>{partyEnergy(table.play, id)}</strong> energy</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    flex-wrap: wrap;
    gap: 0 0.75rem;
    margin-bottom: -0.25rem;
  }
  li {
    display: flex;
    gap: 0.3rem;
  }
  span {
    flex: none;
  }
  strong {
    color: var(--decision-text);
  }
  @media (width >= 48rem) and (height >= 30rem) {
    ul {
      display: none;
    }
  }
</style>
