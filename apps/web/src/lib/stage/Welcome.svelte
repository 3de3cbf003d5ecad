<!-- What to do next, for a narrator whose table is empty. -->
<script lang="ts">
  import InviteButton from '$lib/people/InviteButton.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from '../table/live-table.svelte.ts';

  const table = useTable();
</script>

{#if table.isNarrator && !table.cast.length}
  <div class="card stack">
    <h2>Your table is ready</h2>
    <p class="muted">
      Send your players the link, or show them its QR code. They need only a name, and make their
      characters on their phones.
    </p>
    <div class="row">
      <InviteButton label="Invite your players" />
      <Opener load={() => import('$lib/prep/importing/ReadyDialog.svelte')}>
        Choose an adventure
      </Opener>
    </div>
  </div>
{/if}

<style>
  .card {
    justify-items: start;
    margin-block: 0.5rem;
  }
</style>
