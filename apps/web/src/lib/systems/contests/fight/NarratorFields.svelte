<!-- What only the narrator can set on a sheet: its place in the round, and who plays it. -->
<script lang="ts">
  import { known } from '@riposte/engine';
  import { INITIATIVE_DIE, isStanding, liveChain, rankOf } from '@riposte/engine/systems/contests';
  import { runningContest, type Character } from '@riposte/engine/systems/contests';
  import { Choice, numberOptions, Switch } from '$lib';
  import PilotFields from '../autopilot/PilotFields.svelte';
  import { useContests } from '../table.ts';

  let { character }: { character: Character } = $props();
  const table = useContests();
  const contest = $derived(runningContest(table.play));
  const { id } = $derived(character);
  const rank = $derived(contest && rankOf(contest, id));
  const place = (rank: number, hasAction: boolean) =>
    table.send({ type: 'setPlace', character: id, rank, hasAction });
</script>

{#if contest && rank && isStanding(table.play, id)}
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
{#if table.runs(id)}<PilotFields {character} />{/if}
