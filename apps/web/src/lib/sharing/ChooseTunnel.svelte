<script lang="ts">
  import type { TunnelName } from '@riposte/protocol';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import { sharingAt } from './watched.svelte.ts';

  let { onclose }: { onclose(): void } = $props();
  const sharing = sharingAt(useTable());
  let problem = $state<string>();

  const WAYS = {
    cloudflared: {
      service: 'Cloudflare',
      about:
        'No account needed. The address changes each evening, and play passes through Cloudflare, which could read it.',
    },
    tailscale: {
      service: 'Tailscale',
      about: "The address stays the same. It needs an account, and shows this computer's name.",
    },
  };

  const share = async (name: TunnelName) => (problem = await sharing.use(name));
</script>

<TableDialog title="Friends are elsewhere" {onclose}>
  {#if sharing.reply?.programs}
    <p>
      Riposte can open an https address to this computer. Friends need only the link, and nobody can
      start a table there.
    </p>
    {#each sharing.reply.programs as { name, howToGet } (name)}
      {const { service, about } = $derived(WAYS[name])}
      <section class="card stack tight">
        <h3>{service}</h3>
        <p class="small muted">{about}</p>
        {#if howToGet}
          <p>It needs <strong>{name}</strong>, which is not installed. {howToGet}</p>
          <p class="small muted">This page notices when it is there.</p>
        {:else}
          <button class="primary" onclick={() => share(name)}>Share through {service}</button>
        {/if}
      </section>
    {/each}
  {:else if sharing.reply}
    <p>
      Only the computer that runs Riposte can open an address for them. Open this table there, at
      the address that it printed for "this computer", or start it with
      <code>riposte --share</code>.
    </p>
  {:else}
    <p class="muted">Looking…</p>
  {/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</TableDialog>

<style>
  section {
    border: 1px solid var(--line);
  }
  code {
    white-space: nowrap;
  }
</style>
