<script lang="ts">
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import HandoutDialog from './HandoutDialog.svelte';
  import PreparedScenes from './PreparedScenes.svelte';
  import Reserves from './Reserves.svelte';
  import SavedFoes from './SavedFoes.svelte';

  const table = useTable();
  const SEGMENTS = [4, 6, 8, 10, 12].map((value) => ({ value, label: String(value) }));
</script>

<div class="split">
  <Opener opens={HandoutDialog}>Give a handout</Opener>
  <Opener>
    Progress clock
    {#snippet dialog(onclose)}
      {const draft = keepDraft('clock', () => ({ title: '', segments: 6 }))}
      {const clock = draft.fields}
      <FormDialog
        title="A progress clock"
        action="Put it on the table"
        {draft}
        submit={() => table.attempt({ type: 'startProgress', ...clock })}
        {onclose}
      >
        <TextField
          label="What it counts towards"
          placeholder="The watch arrives"
          focused
          bind:value={clock.title}
        />
        <Choice label="Segments" options={SEGMENTS} bind:value={clock.segments} />
      </FormDialog>
    {/snippet}
  </Opener>
</div>
<PreparedScenes />
<Reserves />
<SavedFoes />

<style>
  .split > :global(button) {
    padding-inline: 0.3rem;
  }
</style>
