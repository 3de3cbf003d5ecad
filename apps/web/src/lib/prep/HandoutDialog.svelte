<script lang="ts">
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import AudienceFields from '$lib/story/AudienceFields.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import ShowingDialog, { fieldsOf } from './ShowingDialog.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  // A secret comes back as a secret, but for nobody until they are ticked again.
  const draft = keepDraft('handout', () => ({ ...fieldsOf(), sees: 'all', to: [] as string[] }), {
    unkept: ['to'],
  });
  const { fields } = draft;
  const to = $derived(fields.sees === 'all' ? undefined : fields.to);
  const address = (to?: string[]) =>
    Object.assign(fields, { sees: to ? 'some' : 'all', to: to ?? [] });
</script>

<ShowingDialog
  title="A handout"
  action="Hand it out"
  done="Handed out. It is in the journal."
  {draft}
  submit={() => table.attempt({ type: 'giveHandout', ...fieldsOf(fields), to })}
  {onclose}
>
  <AudienceFields bind:to={() => to, address} />
</ShowingDialog>
