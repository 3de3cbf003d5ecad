<script lang="ts">
  import { listed, documentsOf, type Reserve } from '@riposte/engine';
  import { onMount } from 'svelte';
  import { trying } from '$lib/api.ts';
  import { sheetsAt } from '$lib/belongings/things.ts';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import Opener from '$lib/ui/Opener.svelte';
  import { namedOptions } from '$lib/forms/option.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import Toggles from '$lib/forms/Toggles.svelte';
  import PrepItem from './PrepItem.svelte';

  const table = useTable();
  const { api, systemId } = table;
  const reserves = $derived(documentsOf(table.view, 'narrator').reserves);

  let saved = $state.raw<Reserve[]>([]);
  let problem = $state<string>();

  const change = (request?: Promise<unknown>) =>
    trying(async () => {
      await request;
      [saved, problem] = [await api.saved(systemId), undefined];
    });
  onMount(async () => (problem = await change()));

  async function save(title: string, chosen: string[]) {
    const hidden = reserves.filter(({ id }) => chosen.includes(id)).flatMap(({ sheets }) => sheets);
    const sheets = [...sheetsAt(table, chosen), ...hidden];
    if (!sheets.length) return 'Choose who to save.';
    return change(api.save(systemId, title.trim() || (sheets[0]?.name ?? ''), sheets));
  }
</script>

<div class="stack tight">
  <h2 class="eyebrow">Saved for all your campaigns</h2>
  {#if problem}<p class="problem small" role="alert">{problem}</p>{/if}
  {#each saved as { id, title, sheets } (id)}
    {const adding = $derived({ type: 'bringInSheets', sheets } as const)}
    <PrepItem {title} detail={listed(sheets.map(({ name }) => name))}>
      <Confirm
        label="Delete"
        question="Delete this from your saved foes?"
        onconfirm={async () => (problem = await change(api.unsave(systemId, id)))}
      >
        Those already at a table stay there.
      </Confirm>
      <button onclick={() => table.send({ type: 'holdInReserve', title, adding })}>
        Add hidden
      </button>
      <button onclick={() => table.send(adding)}>Add now</button>
    </PrepItem>
  {/each}
  <Opener disabled={!table.cast.length && !reserves.length}>
    Save a foe or an encounter
    {#snippet dialog(onclose)}
      {const draft = keepDraft('savedFoes', () => ({ title: '', chosen: [] as string[] }))}
      {const { fields } = draft}
      <FormDialog
        title="Save a foe or an encounter"
        action="Save"
        {draft}
        submit={() => save(fields.title, fields.chosen)}
        {onclose}
      >
        <Toggles
          label="Who"
          options={[
            ...namedOptions(table.cast),
            ...reserves.map(({ id, title }) => ({ value: id, label: title, hint: 'hidden' })),
          ]}
          bind:values={fields.chosen}
        />
        <TextField
          label="Name (optional)"
          placeholder="Ambush at the docks"
          bind:value={fields.title}
        />
      </FormDialog>
    {/snippet}
  </Opener>
</div>
