<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { PARTS, type Part } from '@riposte/engine/systems/action-matrix';
  import { Opener, Switch } from '$lib';
  import SetupDialog from './SetupDialog.svelte';
  import { useMatrix } from './table.ts';

  const table = useMatrix();
  const HINTS: Record<Part, string> = {
    skills: 'A named die, ticked when it applies.',
    gear: 'Things with a die, uses or Lore.',
    spellcasting: 'Known spells, cast with one tap.',
    spellcrafting: 'New effects, built roll by roll.',
  };
  const change = (changes: Partial<typeof table.setup>) =>
    table.send({ type: 'changeSettings', changes });
</script>

{#if table.isNarrator}
  {#each PARTS as part (part)}
    <Switch
      label={table.say(capitalised(part))}
      hint={table.say(HINTS[part])}
      bind:on={() => table.setup[part], (on) => change({ [part]: on })}
    />
  {/each}
  <Switch
    label="Perilous fights (house rule)"
    hint={table.say('Foes roll against your save, and a grave wound can put you down.')}
    bind:on={() => !table.setup.gentleFights, (on) => change({ gentleFights: !on })}
  />
  <Opener opens={SetupDialog}>Array, names and stars</Opener>
{/if}
