<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Topic } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import Form from '$lib/forms/Form.svelte';
  import TextField from '$lib/forms/TextField.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  const TREATMENTS = [
    { value: 'leaveOut', label: 'Leave it out', hint: 'It is not in our story' },
    { value: 'offScreen', label: 'Keep it off screen', hint: 'It can happen, undescribed' },
  ] as const;
  const draft = keepDraft('topic', () => ({
    text: '',
    treatment: 'leaveOut' as Topic['treatment'],
  }));
  const { fields } = draft;
  const submit = () => table.attempt({ type: 'addTopic', ...fields });
</script>

<TableDialog title="Topics to avoid" {onclose}>
  <p class="muted">
    Anyone can add to this list, and anyone can pause the table. Nobody is told who did, not even
    the narrator.
  </p>
  {#each TREATMENTS as { value, label } (value)}
    <div class="stack tight" role="group" aria-label={label}>
      <h3 class="eyebrow">{label}</h3>
      {#each table.campaign.topics.filter((topic) => topic.treatment === value) as { id, text } (id)}
        <div class="spread">
          <bdi>{text}</bdi>
          {#if table.isNarrator}
            <Confirm
              class="quiet icon"
              aria-label="Remove {text}"
              label="Remove"
              question="Take this topic off the list?"
              onconfirm={() => table.send({ type: 'removeTopic', topic: id })}
            >
              {#snippet icon()}<X size={16} />{/snippet}
              Someone asked for <bdi>{text}</bdi> to be avoided. Everyone is told that the list changed.
            </Confirm>
          {/if}
        </div>
      {:else}
        <p class="small muted">Nothing so far.</p>
      {/each}
    </div>
  {/each}
  <p class="small muted">
    The pause follows John Stavropoulos's X-Card, and the two lists Ron Edwards's lines and veils.
  </p>
  <Form action="Add it anonymously" done="It is on the list." {draft} {submit}>
    <TextField label="Topic" bind:value={fields.text} />
    <Choice label="How to treat it" options={TREATMENTS} bind:value={fields.treatment} />
  </Form>
</TableDialog>
