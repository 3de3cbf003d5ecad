<script lang="ts">
  import { defeatOf, membersOf, partyEnergy } from '@riposte/engine/systems/contests';
  import Confirm from '$lib/forms/Confirm.svelte';
  import Term from '$lib/ui/Term.svelte';
  import AutopilotSwitch from '../autopilot/AutopilotSwitch.svelte';
  import { RULES } from '../glossary.ts';
  import RosterCard from './RosterCard.svelte';
  import { sheetsOf, useContests } from '../table.ts';

  const table = useContests();
  const { play } = $derived(table);
  const { contest } = $derived(play);

  const outside = $derived(
    Object.values(play.characters).filter(({ id }) => !contest?.entrants[id]),
  );
  const groups = $derived(
    contest
      ? { 'Not in the contest': outside }
      : {
          Players: outside.filter(({ kind }) => kind === 'player'),
          Allies: outside.filter(({ kind }) => kind === 'ally'),
          Foes: outside.filter(({ kind }) => kind === 'foe'),
        },
  );
</script>

{#if contest}
  {#each contest.parties as party (party.id)}
    {const members = $derived(sheetsOf(play, membersOf(contest, party.id)))}
    <div class="stack tight" role="group" aria-label={party.name}>
      <div class="spread">
        <h2 class="eyebrow"><bdi>{party.name}</bdi></h2>
        <span class="total small muted">
          {#if party.out}{defeatOf(contest, party)}{:else}<Term rule={RULES.energy}>
              {partyEnergy(play, party.id)} energy
            </Term>{/if}
        </span>
      </div>
      {#if !party.out && !contest.outcome}<AutopilotSwitch characters={members} />{/if}
      {#each members as character (character.id)}<RosterCard {character} />{/each}
      {#if !party.out && !contest.outcome && members.some(({ id }) => table.runs(id))}
        <div class="concede">
          <Confirm
            label="Concede"
            question="Concede for {party.name}?"
            onconfirm={() => table.send({ type: 'concede', party: party.id })}
          >
            The whole party gives up, and suffers what was at stake: {contest.stakes}
          </Confirm>
        </div>
      {/if}
    </div>
  {/each}
{/if}

{#each Object.entries(groups) as [title, characters] (title)}
  {#if characters.length}
    <div class="stack tight">
      <h2 class="eyebrow">{title}</h2>
      {#if !contest}<AutopilotSwitch {characters} />{/if}
      {#each characters as character (character.id)}<RosterCard {character} />{/each}
    </div>
  {/if}
{/each}

<style>
  .total {
    flex: none;
  }
  .concede {
    justify-self: end;
    margin: -0.3rem 0 -0.6rem;
  }
  .concede > :global(button) {
    background: none;
    color: var(--muted);
    font-size: 0.82rem;
    font-weight: 400;
  }
</style>
