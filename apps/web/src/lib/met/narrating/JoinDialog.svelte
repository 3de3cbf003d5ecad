<script lang="ts">
  import { namesOf, type Met } from '@riposte/engine';
  import { Choice, FormDialog, keepDraft, plainOptions, Switch, TextField } from '$lib';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { factionsOf, isUnshown } from '../entries.ts';

  let { entry, onclose }: { entry: Met; onclose(): void } = $props();
  const table = useTable();
  const draft = keepDraft(
    () => `join.${entry.id}`,
    () => ({ faction: '', secretly: false }),
  );
  const { fields } = draft;
  const factions = $derived(factionsOf(table));
  const hidden = $derived(factions.filter((one) => isUnshown(table, one)));

  /** One that is hidden must not be shown by a slip. */
  function choose(name: string) {
    fields.faction = name;
    fields.secretly ||= hidden.some((one) => one.name.toLowerCase() === name.trim().toLowerCase());
  }
</script>

<FormDialog
  title="A faction for {entry.name}"
  action={fields.secretly ? 'Join in secret' : 'Join openly'}
  {draft}
  submit={() => table.attempt({ type: 'joinFaction', entry: entry.id, ...fields })}
  {onclose}
>
  {#if factions.length}
    <Choice
      label="Factions"
      options={plainOptions(namesOf(factions))}
      bind:value={() => fields.faction, choose}
    />
  {/if}
  <TextField label="The faction's name" bind:value={() => fields.faction, choose} />
  <Switch label="In secret" hint="Until you show it." bind:on={fields.secretly} />
</FormDialog>
