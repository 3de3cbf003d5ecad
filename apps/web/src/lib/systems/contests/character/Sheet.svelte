<script lang="ts">
  import {
    attributeFor,
    attributeName,
    ATTRIBUTES,
    BARE_HANDS,
    isDown,
    maxHealth,
  } from '@riposte/engine/systems/contests';
  import {
    runningContest,
    spellsOf,
    weaponsOf,
    type Character,
  } from '@riposte/engine/systems/contests';
  import { Lazy, Opener, Pips, Term } from '$lib';
  import ItemRow from '$lib/cast/ItemRow.svelte';
  import OwnCheck from '../checks/OwnCheck.svelte';
  import JoinContest from '../fight/JoinContest.svelte';
  import { RULES } from '../glossary.ts';
  import SpellRows from '../spells/SpellRows.svelte';
  import { useContests } from '../table.ts';

  let { character }: { character: Character } = $props();
  const table = useContests();
  const { id, attributes, health, armour, baseEnergy, conditions } = $derived(character);
  const energy = $derived(runningContest(table.play)?.fighters[id]?.energy ?? baseEnergy);
  const isMine = $derived(table.mayActFor(id));
  const mayRoll = $derived(isMine && !isDown(character));
</script>

<div class="split">
  {#each ATTRIBUTES as attribute (attribute)}
    <Opener
      opens={OwnCheck}
      props={{ character, attribute }}
      hint={attributeName(table.setup, attribute)}
      title={mayRoll ? 'Make a check' : undefined}
      disabled={!mayRoll}
    >
      {attributes[attribute]}
    </Opener>
  {/each}
</div>

<div class="stack tight">
  <p class="row">
    <span class="grow"><Term rule={RULES.health} /></span>
    <span><strong>{health}</strong>/{maxHealth(character)}</span>
    <span class="small muted">with {table.say('armour')} {armour}</span>
  </p>
  <p class="row">
    <span class="grow"><Term rule={RULES.energy} /></span>
    <Pips value={energy} of={baseEnergy} label={table.say('energy')} />
    <strong>{energy}</strong>
  </p>
  <p class="row" hidden={!conditions.length}>
    {#each conditions as condition (condition)}<bdi class="badge">{condition}</bdi>{/each}
  </p>
</div>

<ul class="stack tight">
  {#each weaponsOf(table.setup.weapons, { weapons: character.weapons }) as weapon (weapon.id)}
    {const attribute = $derived(attributeName(table.setup, attributeFor(weapon, character)))}
    <ItemRow name={weapon.name} die={weapon.die} facts={[attribute, `${weapon.damage} damage`]}>
      {#if table.isNarrator && character.role !== 'player' && weapon.id !== BARE_HANDS}
        <Opener
          class="small screen-only"
          aria-label="Give {weapon.name}"
          load={() => import('../gear/LootWeaponDialog.svelte')}
          props={{ character: id, weapon }}
        >
          Give
        </Opener>
      {/if}
    </ItemRow>
  {/each}
  <SpellRows spells={spellsOf(table.setup.spells, character)} />
</ul>

{#if isMine}
  <div class="controls stack screen-only">
    <JoinContest {character} />
    {#if table.isNarrator}
      <Lazy load={() => import('../fight/NarratorFields.svelte')} props={{ character }} />
    {/if}
  </div>
{/if}

<style>
  .split > :global(button) {
    font-size: 1.5rem;
    opacity: 1;
  }
  .controls:not(:has(> :global(*))) {
    display: none;
  }
</style>
