<script lang="ts">
  import { listed } from '@riposte/engine';
  import type { Device } from '@riposte/protocol';
  import { onMount } from 'svelte';
  import { api, trying } from '$lib/api.ts';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { dayOf, isolated } from '$lib/ui/text.ts';

  let devices = $state.raw<Device[]>();
  let problem = $state<string>();

  const refresh = async (after?: Promise<unknown>) =>
    (problem = await trying(async () => (await after, (devices = await api().devices()))));
  onMount(() => void refresh());

  const RECENTLY_MS = 15 * 60_000;
  function lastUse({ isThis, lastSeen }: Device): string {
    if (isThis) return 'This device';
    if (!lastSeen) return 'Not used lately';
    return Date.now() - lastSeen < RECENTLY_MS ? 'Used just now' : `Last used ${dayOf(lastSeen)}`;
  }
</script>

<ul class="stack tight" aria-label="Your devices">
  {#each devices ?? [] as device (device.id)}
    {const { id, name, isThis, tables, cameFirst } = $derived(device)}
    <li class="spread">
      <div>
        <strong>{name || 'An unknown browser'}</strong>
        <p class="small muted">
          {lastUse(device)}{#if tables}. {cameFirst
              ? 'Had the seat before this one, at'
              : 'Has your seat at'}
            {isolated(listed(tables))}{:else if !isThis}. Signed in as you{/if}
        </p>
      </div>
      {#if !isThis}
        <Confirm
          label="End"
          question="End this device?"
          onconfirm={() => refresh(api().endDevice(id))}
        >
          {#if cameFirst}<strong>This may be the device that gave you the seat.</strong> End it only if
            it is yours and lost.{/if}
          {tables ? 'It loses your seat' : 'It is signed out'} at once, and gets none of your notes or
          whispers from then on.
          {#if !tables}If you have a seat key, that stops working too, so make a new one.{/if}
        </Confirm>
      {/if}
    </li>
  {/each}
</ul>
{#if devices?.length === 1}<p class="small muted">No other device has your seats.</p>{/if}
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  li > :global(button) {
    flex: none;
  }
</style>
