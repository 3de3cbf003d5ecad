<script lang="ts">
  import { STANDINGS, type Standing } from '@riposte/engine';
  import { Choice, FormDialog, keepDraft, Switch, TextField, wordOptions } from '$lib';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  const draft = keepDraft('faction', () => ({
    name: '',
    about: '',
    secret: '',
    standing: 'neutral' as Standing,
    hidden: false,
  }));
  const { fields } = draft;
</script>

<FormDialog
  title="A new faction"
  action={fields.hidden ? 'Keep it' : 'Add and show it'}
  {draft}
  submit={() => table.attempt({ type: 'addFaction', ...fields })}
  {onclose}
>
  <TextField label="Name" focused bind:value={fields.name} />
  <TextField label="What the players see (optional)" rows={2} bind:value={fields.about} />
  <TextField label="Secret, for you alone (optional)" rows={2} bind:value={fields.secret} />
  <Choice label="Standing" options={wordOptions(STANDINGS)} bind:value={fields.standing} />
  <Switch label="Keep it hidden" hint="Until you show it." bind:on={fields.hidden} />
</FormDialog>
