<script lang="ts">
  import { isPerson, RANKS, type Met } from '@riposte/engine';
  import { Choice, FormDialog, keepDraft, TextField, wordOptions } from '$lib';
  import FaceField from '$lib/faces/FaceField.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { dossierOf } from '../entries.ts';

  let { entry, onclose }: { entry: Met; onclose(): void } = $props();
  const table = useTable();
  const dossier = $derived(dossierOf(table, entry.id));
  const draft = keepDraft(
    () => `met.${entry.id}`,
    () => ({
      name: entry.name,
      face: entry.face,
      about: entry.about ?? '',
      revealed: entry.secret ?? '',
      secret: dossier.secret ?? '',
      rank: dossier.rank,
    }),
  );
  const { fields } = draft;
</script>

{#snippet name()}<TextField label="Name" bind:value={fields.name} />{/snippet}

<FormDialog
  title="Edit {entry.name}"
  action="Save"
  {draft}
  submit={(edits, seen) => table.attempt({ type: 'editMet', entry: entry.id, ...edits, seen })}
  {onclose}
>
  {#if isPerson(entry)}
    <FaceField name={fields.name} bind:face={fields.face}>{@render name()}</FaceField>
  {:else}{@render name()}{/if}
  <TextField label="What the players see" rows={3} bind:value={fields.about} />
  {#if entry.secret}<TextField label="Revealed" rows={2} bind:value={fields.revealed} />{/if}
  <TextField label="Secret, for you alone" rows={3} bind:value={fields.secret} />
  {#if isPerson(entry) && !entry.group && !(entry.id in table.play.characters)}
    <Choice
      label={dossier.sheet ? 'Rank (a new one replaces their sheet)' : 'Rank, for you alone'}
      options={wordOptions(RANKS)}
      bind:value={fields.rank}
    />
  {/if}
</FormDialog>
