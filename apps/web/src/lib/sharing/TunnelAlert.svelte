<!-- Tells the narrator, in mid-play, that friends elsewhere have lost their way in. -->
<script lang="ts">
  import InviteButton from '$lib/people/InviteButton.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { sharingAt } from './watched.svelte.ts';

  const sharing = sharingAt(useTable());
  const { tunnel } = $derived(sharing);
  const isShared = $derived(Boolean(tunnel));
  const news = $derived.by(() => {
    if (!tunnel || !sharing.shown || tunnel.state === 'opening') return;
    if (tunnel.state !== 'reachable')
      return 'Friends elsewhere may not be able to reach the table.';
    if (tunnel.address !== sharing.shown)
      return 'The table has a new address. Send friends elsewhere the new link.';
  });

  void sharing.look();
  $effect(() => (isShared ? sharing.keepLooking(5000) : undefined));
</script>

<!-- Hidden and not removed, since opening its dialog ends the news. -->
{#if isShared}
  <div class="alert spread settling" hidden={!news}>
    <p>{news}</p>
    <InviteButton label="Show the link" />
  </div>
{/if}

<style>
  div > :global(button) {
    flex: none;
  }
</style>
