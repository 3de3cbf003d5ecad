<script lang="ts">
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import AudienceFields from '$lib/story/AudienceFields.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  interface Props {
    scene: string;
    piece: string;
    title: string;
    onclose(): void;
  }
  let { scene, piece, title, onclose }: Props = $props();
  const table = useTable();
  const draft = keepDraft(
    () => `give.${piece}`,
    (): { to?: string[] } => ({ to: [] }),
    { unkept: ['to'] },
  );
</script>

<FormDialog
  {title}
  action="Hand it out"
  done="Handed out. It is in the journal."
  {draft}
  submit={() => table.attempt({ type: 'givePiece', scene, piece, to: draft.fields.to })}
  {onclose}
>
  <AudienceFields bind:to={draft.fields.to} />
</FormDialog>
