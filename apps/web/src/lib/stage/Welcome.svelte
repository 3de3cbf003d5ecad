<!-- What to do next, for a narrator whose table is empty, or a player with nothing to look at. -->
<script lang="ts">
  import InviteButton from '$lib/people/InviteButton.svelte';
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
    <InviteButton label="Invite your players" />
  </div>
{:else if !table.isNarrator && !table.isReturning}
  <div class="waiting stack tight">
    <h2>You have a seat</h2>
    <p class="muted">Scenes, rolls and fights appear here as the narrator brings them in.</p>
    {#if table.isPlayer}
      <button onclick={() => (table.tab = 'cast')}>Look over your sheet</button>
    {/if}
  </div>
{/if}

<style>
  .card {
    justify-items: start;
  }
  .waiting {
    justify-items: center;
    padding: 12vh 1rem 1rem;
    text-align: center;
  }
  /* Only while the system has nothing to show. */
  .waiting:has(~ :global(:not([hidden], .latest))) {
    display: none;
  }
  button {
    margin-top: 0.5rem;
  }
  @media (width >= 48rem) and (height >= 30rem) {
    button {
      display: none;
    }
  }
</style>
