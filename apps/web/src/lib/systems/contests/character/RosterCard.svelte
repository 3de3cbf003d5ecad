<script lang="ts">
  import { AUTOPILOT } from '@riposte/engine';
  import { deciderOf, maxHealth, type Character } from '@riposte/engine/systems/contests';
  import RosterButton from '$lib/cast/RosterButton.svelte';
  import Pips from '$lib/ui/Pips.svelte';
  import { statusOf } from './status.ts';
  import { isFoe, useContests } from '../table.ts';

  let { character }: { character: Character } = $props();
  const table = useContests();

  const entrant = $derived(table.play.contest?.entrants[character.id]);
  const player = $derived(table.campaign.players[character.id]);
  const isFlown = $derived(deciderOf(table.view, character.id) === AUTOPILOT);
  const status = $derived(statusOf(table, character) || (entrant && isFlown ? 'autopilot' : ''));
  const runBy = $derived.by(() => {
    if (!player) return isFlown ? 'On autopilot' : 'Run by the narrator';
    const name = table.campaign.seats[player]?.name;
    return name === character.name ? 'Player' : `Played by ${name}`;
  });
  const marks = $derived(
    [
      player && !table.online.includes(player) && 'away',
      entrant?.supported && 'supported',
      entrant?.taunted && 'taunted',
      ...character.conditions,
    ].filter(Boolean),
  );
</script>

<RosterButton {character} foe={isFoe(table.play, character)}>
  <span class="lines">
    <span class="spread">
      <bdi class="clipped">{character.name}</bdi><span
        class={[
          'end small',
          status === 'deciding…' ? 'deciding' : status === 'down' ? 'bad' : 'muted',
        ]}
      >
        {status}
      </span>
    </span>
    <span class="spread">
      {#if entrant}
        <Pips value={entrant.energy} of={character.baseEnergy} label="energy" />
      {:else}
        <span class="small muted clipped">
          {runBy}
        </span>
      {/if}
      <span class="end small muted">
        <span aria-hidden="true">♥</span><span class="unseen">health</span>
        {character.health}/{maxHealth(character)}
      </span>
    </span>
    {#if marks.length}<span class="small marks">{marks.join(' · ')}</span>{/if}
  </span>
</RosterButton>

<style>
  .lines {
    display: grid;
    flex: 1;
    gap: 0.1rem;
  }
  .spread {
    gap: 0.4rem;
  }
  .small {
    font-weight: 400;
  }
  .end {
    flex: none;
  }
  .deciding {
    color: var(--decision-text);
  }
  .marks {
    color: var(--friend);
  }
</style>
