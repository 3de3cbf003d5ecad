<script lang="ts">
  import type { PushStatus, QuietHours, WebhookStatus } from '@riposte/protocol';
  import { onMount } from 'svelte';
  import { trying } from '$lib/api.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Button from '$lib/ui/Button.svelte';
  import PushObstacle from './PushObstacle.svelte';
  import QuietForm from './QuietForm.svelte';
  import { obstacleHere, settingsOf, subscribe, subscriptionHere } from './subscription.ts';

  let { onclose }: { onclose(): void } = $props();
  const { api, id } = useTable();

  let obstacle = $state(obstacleHere());
  let status = $state.raw<PushStatus>();
  let subscription = $state.raw<PushSubscription>();
  let webhook = $state.raw<WebhookStatus['webhook']>();
  let problem = $state<string>();
  let isTested = $state(false);
  const device = $derived(subscription && status?.device);

  async function refresh() {
    obstacle = obstacleHere();
    if (!obstacle)
      [status, subscription] = await Promise.all([api.call('push', {}), subscriptionHere()]);
  }

  async function act(request?: () => Promise<unknown>) {
    [problem, isTested] = [undefined, false];
    const failure = await trying(async () => request?.().finally(refresh) ?? refresh());
    problem ??= failure;
  }

  onMount(() => {
    void act();
    void trying(async () => ({ webhook } = await api.call('webhook', { id })));
  });

  const turnOn = ({ key, device }: PushStatus) =>
    act(async () =>
      api.call('setPush', { body: settingsOf(await subscribe(key), device?.quiet ?? null) }),
    );

  const turnOff = () =>
    act(async () => {
      await api.call('endPush', {});
      await subscription?.unsubscribe().catch(() => {});
    });

  const test = () =>
    act(async () => {
      problem = (await api.call('testPush', {})).problem ?? undefined;
      isTested = !problem;
    });

  const saveQuiet = (quiet: QuietHours | null) =>
    trying(async () => {
      if (subscription) await api.call('setPush', { body: settingsOf(subscription, quiet) });
      await refresh();
    });
</script>

<TableDialog title="Notifications" {onclose}>
  <p>
    {#if device && !obstacle}<strong class="good">On for this device.</strong> It is told{:else}This
      device can be told{/if}
    of your move, a whisper, or your name after an @, at any of your tables, even with Riposte closed.
  </p>
  {#if obstacle}
    <PushObstacle {obstacle} />
  {:else if device}
    <div class="split">
      <Button onclick={test}>Send a test</Button>
      <Button onclick={turnOff}>Turn off</Button>
    </div>
  {:else if status}
    {const known = $derived(status)}
    <Button large primary onclick={() => turnOn(known)}>Turn on notifications</Button>
    <p class="small muted">
      They travel through the push service of this browser's maker, which cannot read them.
    </p>
  {/if}
  {#if problem && !obstacle}<p class="problem" role="alert">{problem}</p>{/if}
  {#if isTested}<p class="good" role="status">Sent. It should arrive in a moment.</p>{/if}
  {#if device && !obstacle}<QuietForm {device} save={saveQuiet} />{/if}
  {#if webhook && !webhook.isStopped}
    <p class="small muted">
      The narrator also has this table post to {webhook.service}. That gets only what everyone here
      may see.
    </p>
  {/if}
</TableDialog>
