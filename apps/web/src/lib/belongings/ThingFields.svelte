<script lang="ts">
  import { LIMITS } from '@riposte/engine';
  import NumberField from '$lib/forms/NumberField.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import Lists from '$lib/setting/Lists.svelte';
  import Suggestions from '$lib/setting/Suggestions.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import type { ThingFields } from './things.ts';

  interface Props {
    fields: ThingFields;
    label?: string;
    isNew?: boolean;
    /** Shows the other fields only once there is a name. */
    isOptional?: boolean;
  }
  let { fields = $bindable(), label = 'Name', isNew, isOptional }: Props = $props();
  const table = useTable();
  const { loadGearFields } = table.screens;
</script>

<TextField {label} focused={isNew} bind:value={fields.name} />
{#if isNew || isOptional}
  <Lists>
    {#snippet children({ gear })}
      <Suggestions
        items={gear}
        name={fields.name}
        onpick={({ name, about = '' }) => Object.assign(fields, { name, text: about })}
      />
    {/snippet}
  </Lists>
{/if}
{#if fields.name || !isOptional}
  <TextField label="Description (optional)" bind:value={fields.text} />
  {#if fields.uses === undefined}
    <NumberField label="How many" min={1} max={LIMITS.ofOneThing} bind:value={fields.count} />
  {/if}
  {#if loadGearFields}<Lazy load={loadGearFields} props={{ numbers: fields }} />{/if}
  {#if table.isNarrator}
    <TextField label="Secret, for you alone (optional)" bind:value={fields.secret} />
  {/if}
{/if}
