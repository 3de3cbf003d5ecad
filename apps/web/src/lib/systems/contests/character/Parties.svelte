<!-- The roster, which goes by party while there is a contest. -->
<script lang="ts">
  import { defeatOf, membersOf, partyEnergy, stakesOf } from '@riposte/engine/systems/contests';
  import { Confirm, Term } from '$lib';
  import Roster from '$lib/cast/Roster.svelte';
  import { RULES } from '../glossary.ts';
  import { sheetsOf, useContests } from '../table.ts';

  const table = useContests();
  const { fight: contest } = $derived(table.play);
  const groups = $derived.by(() => {
    if (!contest) return;
    const outside = table.cast.filter(
      ({ id }) => !contest.fighters[id] && !contest.obstacles.includes(id),
    );
    const obstacles = sheetsOf(table.play, contest.obstacles);
    return [
      ...contest.parties.map((party) => ({
        ...party,
        members: sheetsOf(table.play, membersOf(contest, party.id)),
      })),
      ...(obstacles.length ? [{ id: 'hazard', name: 'Obstacles', members: obstacles }] : []),
      ...(outside.length ? [{ id: 'outside', name: 'Not in the contest', members: outside }] : []),
    ];
  });
  const partyWith = (id: string) => contest?.parties.find((party) => party.id === id);
  const isContending = (id: string) => partyWith(id) && !partyWith(id)?.out && !contest?.outcome;
</script>

<Roster
  {groups}
  headings={{ hazard: 'Obstacles' }}
  takesAutopilot={({ id }) => Boolean(contest ? isContending(id) : id !== 'hazard')}
>
  {#snippet beside({ id })}
    {const party = $derived(partyWith(id))}
    {#if contest && party?.out}
      {defeatOf(contest, party)}
    {:else if party}
      <Term rule={RULES.energy}>{partyEnergy(table.play, id)} {table.say('energy')}</Term>
    {/if}
  {/snippet}
  {#snippet below({ id, name, members })}
    {#if isContending(id) && members.some((member) => table.runs(member.id))}
      <div>
        <Confirm
          label="Concede"
          question="Concede for {name}?"
          onconfirm={() => table.send({ type: 'concede', party: id })}
        >
          The whole party gives up, and suffers what was at stake: {contest && stakesOf(contest)}
        </Confirm>
      </div>
    {/if}
  {/snippet}
</Roster>

<style>
  div > :global(button) {
    display: flex;
    margin: -0.3rem 0 -0.6rem auto;
    background: none;
    color: var(--muted);
    font-size: 0.82rem;
    font-weight: 400;
  }
</style>
