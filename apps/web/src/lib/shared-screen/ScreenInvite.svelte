<!-- The way in, on the shared screen. -->
<script lang="ts">
  import { inviteLink, type Invite } from '@riposte/protocol';
  import { onMount } from 'svelte';
  import { home, trying } from '$lib/api.ts';
  import QrCode from '$lib/ui/QrCode.svelte';
  import { spokenCode } from '$lib/ui/text.ts';
  import { useTable } from '../table/live-table.svelte.ts';

  const table = useTable();
  let invite = $state.raw<Invite>();
  let problem = $state<string>();

  // Codes are made and run out apart from play, so no commit tells of them.
  const REFRESH_MS = 3000;
  onMount(() => {
    const look = async () =>
      (problem = await trying(async () => (invite = await table.api.invite(table.id))));
    void look();
    const timer = setInterval(look, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

{#if invite}
  {const link = $derived(inviteLink(invite, home()))}
  <div class="card stack tight">
    <h2>{table.campaign.door.locked ? 'The table is locked' : 'Scan to join'}</h2>
    <QrCode text={link.href} label="QR code of the invitation" />
    {#if invite.code}
      <p>or enter <strong>{spokenCode(invite.code.text)}</strong> at {link.host}</p>
    {/if}
  </div>
{:else if problem}
  <p class="problem">The invite could not be fetched.</p>
{/if}

<style>
  div {
    width: 15rem;
    text-align: center;
  }
  div :global(svg) {
    width: 100%;
  }
</style>
