<script lang="ts">
  import { inviteLink } from '@riposte/protocol';
  import { api, home } from '$lib/api.ts';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from './live-table.svelte.ts';

  const table = useTable();
  // Only the narrator needs the QR code's encoder.
  const load = () => Promise.all([import('./InviteLink.svelte'), api().invite(table.id)]);
</script>

<Opener class="primary">
  Invite
  {#snippet dialog(onclose)}
    <Dialog title="Bring in your players" {onclose}>
      {#await load()}
        <p class="muted">Fetching the link…</p>
      {:then [{ default: InviteLink }, invite]}
        <InviteLink link={inviteLink(invite, home())} />
      {:catch}
        <p class="problem" role="alert">
          The link could not be fetched. Check your connection and try again.
        </p>
      {/await}
    </Dialog>
  {/snippet}
</Opener>
