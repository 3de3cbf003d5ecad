<script lang="ts">
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import { namedOptions } from '$lib/forms/option.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import Toggles from '$lib/forms/Toggles.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { partyAt } from './things.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  const draft = keepDraft('milestone', () => ({
    characters: partyAt(table).map(({ id }) => id),
    reason: '',
  }));
  const { fields } = draft;
  const options = $derived(
    namedOptions(
      table.cast.filter(({ id, role }) => role === 'player' || table.campaign.players[id]),
    ),
  );
</script>

<FormDialog
  title="Award a milestone"
  action="Award"
  {draft}
  submit={() => table.attempt({ type: 'awardMilestone', ...fields })}
  {onclose}
>
  <p class="muted">
    Each gets {table.say(table.screens.milestoneGives ?? 'one to spend from their sheet')}.
  </p>
  <Toggles label="To whom" {options} bind:values={fields.characters} />
  <TextField label="What for (optional)" bind:value={fields.reason} />
</FormDialog>
