<!-- Brings someone new into the scene. A name is enough. -->
<script lang="ts">
  import { phrases, RANKS, type Face, type Rank } from '@riposte/engine';
  import { Choice, FormDialog, keepDraft, TextField, wordOptions } from '$lib';
  import FaceField from '$lib/faces/FaceField.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import FactionFields from './FactionFields.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  const draft = keepDraft('person', () => ({
    name: '',
    face: undefined as Face | undefined,
    about: '',
    secret: '',
    rank: 'regular' as Rank,
    faction: '',
    secretFaction: '',
  }));
  const { fields } = draft;

  function submit() {
    const [[faction], [secretFaction]] = [
      phrases(fields.faction.trim()),
      phrases(fields.secretFaction.trim()),
    ];
    return table.attempt({ type: 'addPerson', ...fields, faction, secretFaction });
  }
</script>

<FormDialog title="Someone new" action="Bring them in" {draft} {submit} {onclose}>
  <FaceField name={fields.name} bind:face={fields.face}>
    <TextField label="Name" focused bind:value={fields.name} />
  </FaceField>
  <TextField label="What the players see (optional)" rows={2} bind:value={fields.about} />
  <TextField label="Secret, for you alone (optional)" rows={2} bind:value={fields.secret} />
  <Choice label="Rank, for you alone" options={wordOptions(RANKS)} bind:value={fields.rank} />
  <FactionFields bind:open={fields.faction} bind:secret={fields.secretFaction} />
</FormDialog>
