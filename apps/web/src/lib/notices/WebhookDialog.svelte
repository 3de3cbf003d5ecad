<script lang="ts">
  import type { WebhookTopics } from '@riposte/protocol';
  import { onMount } from 'svelte';
  import { trying } from '$lib/api.ts';
  import Confirm from '$lib/forms/Confirm.svelte';
  import Switch from '$lib/forms/Switch.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { webhookAt } from './webhook.svelte.ts';
  import WebhookForm from './WebhookForm.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  const { api, id } = table;
  const watched = webhookAt(table);
  const { webhook } = $derived(watched);

  const TOPICS = [
    ['turns', 'Whose move it is', 'At a live table, only after two minutes of waiting.'],
    ['results', 'Results', 'Scenes, actions and open rolls. At a live table, once a minute.'],
    ['recaps', 'Recaps', 'When a session ends, with its starred messages.'],
  ] as const;

  let problem = $state<string>();
  let isTested = $state(false);

  async function act(request?: () => Promise<unknown>) {
    isTested = false;
    problem = await trying(async () => (await request?.(), watched.refresh()));
  }
  onMount(() => void act());

  const test = () => act(async () => (isTested = !(await api.call('testWebhook', { id })).problem));
  const choose = (topics: WebhookTopics) =>
    act(() => api.call('setWebhook', { id, body: { topics } }));

  async function connect(address: string) {
    const refusal = await trying(() => api.call('setWebhook', { id, body: { address } }));
    if (!refusal) await test();
    return refusal;
  }

  const when = (time: number) =>
    new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
</script>

<TableDialog title="Post to Discord" {onclose}>
  {#if webhook}
    <div class="stack tight" role="status">
      {#if webhook.problem}
        <p class="problem">
          <strong>
            Posting to {webhook.service}
            {webhook.isStopped ? 'has stopped' : 'is failing'}.
          </strong>
          {webhook.problem}
        </p>
        <p class="small muted">
          {webhook.isStopped
            ? 'Change the address, or send a test to start again.'
            : 'Riposte keeps trying, and play is not held up.'}
        </p>
      {:else}
        <p><strong class="good">Posting to {webhook.service}.</strong></p>
      {/if}
      {#if isTested}
        <p class="small muted">A test was posted. Look for it in the channel.</p>
      {:else if webhook.postedAt}
        <p class="small muted">Last posted {when(webhook.postedAt)}.</p>
      {/if}
    </div>
    <div class="stack tight">
      {#each TOPICS as [topic, label, hint] (topic)}
        <Switch
          {label}
          {hint}
          bind:on={() => webhook.topics[topic], (on) => choose({ ...webhook.topics, [topic]: on })}
        />
      {/each}
    </div>
    <div class="tiles">
      <Button onclick={test}>Send a test</Button>
      <Opener>
        Change the address
        {#snippet dialog(close)}
          <TableDialog title="Change the address" onclose={close}>
            <WebhookForm connect={async (address) => (await connect(address)) ?? void close()} />
          </TableDialog>
        {/snippet}
      </Opener>
      <Confirm
        label="Remove"
        question="Remove the webhook?"
        onconfirm={() => act(() => api.call('endWebhook', { id }))}
      >
        Nothing more is posted, and the address is forgotten. What is in the channel stays there.
      </Confirm>
    </div>
  {:else if webhook === null}
    <p>
      Riposte can post whose move it is, results and recaps to your group's channel. It posts only
      what everyone at the table may see, and pings nobody.
    </p>
    <WebhookForm {connect} />
  {/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</TableDialog>

<style>
  .tiles {
    --tile: 9.5rem;
  }
</style>
