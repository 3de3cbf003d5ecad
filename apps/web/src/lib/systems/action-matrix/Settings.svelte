<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { PARTS, type Part } from '@riposte/engine/systems/action-matrix';
  import Opener from '$lib/ui/Opener.svelte';
  import Switch from '$lib/forms/Switch.svelte';
  import SetupDialog from './SetupDialog.svelte';
  import { useMatrix } from './table.ts';

  const table = useMatrix();
  const HINTS: Record<Part, string> = {
    skills: 'A named die, ticked when it applies.',
    gear: 'Things with a die, uses or Lore.',
    spellcasting: 'Known spells, cast with one tap.',
    spellcrafting: 'New effects, built roll by roll.',
  };
</script>

{#if table.isNarrator}
  {#each PARTS as part (part)}
    <Switch
      label={capitalised(part)}
      hint={HINTS[part]}
      bind:on={
        () => table.setup[part],
        (on) => table.send({ type: 'changeSettings', changes: { [part]: on } })
      }
    />
  {/each}
  <Switch
    label="Perilous fights (house rule)"
    hint="Foes roll against your save, and a grave wound can put you down."
    bind:on={
      () => !table.setup.gentleFights,
      (on) => table.send({ type: 'changeSettings', changes: { gentleFights: !on } })
    }
  />
  <Opener>
    Array, names and stars
    {#snippet dialog(onclose)}<SetupDialog {onclose} />{/snippet}
  </Opener>
{/if}
