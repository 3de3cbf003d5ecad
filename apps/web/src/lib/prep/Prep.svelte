<script lang="ts">
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import { plainOptions } from '$lib/forms/option.ts';
  import Opener from '$lib/ui/Opener.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import Section from '$lib/table/Section.svelte';
  import Adventures from './Adventures.svelte';
  import HandoutDialog from './HandoutDialog.svelte';
  import Reserves from './Reserves.svelte';
  import SavedFoes from './SavedFoes.svelte';
  import { Reading, setReading } from './scenes/reading.svelte.ts';

  const table = useTable();
  setReading(new Reading(table));
  const SEGMENTS = plainOptions([4, 6, 8, 10, 12]);
</script>

<Section name="prep">
  <Adventures />
  <h2 class="eyebrow">On the spot</h2>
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
  <Reserves />
  <SavedFoes />
</Section>

<style>
  .split > :global(button) {
    padding-inline: 0.3rem;
  }
</style>
