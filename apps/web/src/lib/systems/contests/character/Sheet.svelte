<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import {
    ATTRIBUTES,
    attributeFor,
    maxHealth,
    weaponsOf,
    type Character,
  } from '@riposte/engine/systems/contests';
  import HandOver from '$lib/cast/HandOver.svelte';
  import Die from '$lib/ui/Die.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import Pips from '$lib/ui/Pips.svelte';
  import Term from '$lib/ui/Term.svelte';
  import EditDialog from './EditDialog.svelte';
  import { RULES } from '../glossary.ts';
  import OwnCheck from '../checks/OwnCheck.svelte';
  import PilotFields from '../autopilot/PilotFields.svelte';
  import PlaceInContest from '../fight/PlaceInContest.svelte';
  import { useContests } from '../table.ts';

  let { character }: { character: Character } = $props();
  const table = useContests();
  const entrant = $derived(table.play.contest?.entrants[character.id]);
  const isMine = $derived(table.mayActFor(character.id));
</script>

<div class="split">
  {#each ATTRIBUTES as attribute (attribute)}
    <Opener class="two-line" disabled={!isMine} title={isMine ? 'Make a check' : undefined}>
      <span class="score">{character.attributes[attribute]}</span><small>
        {capitalised(attribute)}
      </small>
      {#snippet dialog(onclose)}<OwnCheck {character} {attribute} {onclose} />{/snippet}
    </Opener>
  {/each}
</div>

<div class="stack tight">
  <p class="spread">
    <span><Term rule={RULES.health} /></span><span>
      <strong>{character.health}</strong>/{maxHealth(character)}
      <span class="small muted">with armour {character.armour}</span>
    </span>
  </p>
  {#if entrant}
    <p class="spread">
      <span><Term rule={RULES.energy} /></span><span class="row">
        <Pips value={entrant.energy} of={character.baseEnergy} label="energy" /><strong>
          {entrant.energy}
        </strong>
      </span>
    </p>
  {/if}
  {#if character.conditions.length}<p class="row">
      {#each character.conditions as condition (condition)}<bdi class="badge">
          {condition}
        </bdi>{/each}
    </p>{/if}
</div>

<ul class="stack tight">
  {#each weaponsOf(table.setup.weapons, character) as weapon (weapon.id)}
    <li>
      <Die sides={weapon.die} size={1.9} tone="muted" /><bdi>{weapon.name}</bdi><span
        class="small muted"
      >
        {capitalised(attributeFor(weapon, character))} · {weapon.damage} damage
      </span>
    </li>
  {/each}
</ul>

{#if isMine}
  <div class="stack screen-only">
    <Opener>
      Edit
      {#snippet dialog(onclose)}<EditDialog {character} {onclose} />{/snippet}
    </Opener>
    <PlaceInContest {character} />
    {#if table.isNarrator && table.runs(character.id)}<PilotFields {character} />{/if}
    {#if table.isNarrator}<HandOver character={character.id} />{/if}
  </div>
{/if}

<style>
  .split {
    gap: 0.35rem;
  }
  .split > :global(button:disabled) {
    opacity: 1;
  }
  .score {
    font-size: 1.5rem;
  }
  li {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  li span {
    margin-left: auto;
    text-align: end;
  }
</style>
