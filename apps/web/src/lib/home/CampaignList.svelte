<script lang="ts">
  import type { Dashboard } from '@riposte/protocol';
  import CampaignCard from './CampaignCard.svelte';

  let { dashboard, onchange }: { dashboard: Dashboard; onchange(): Promise<void> } = $props();
  let showsArchived = $state(false);
  const archived = $derived(dashboard.campaigns.filter((campaign) => campaign.archived));
  const shown = $derived([
    ...dashboard.campaigns.filter((campaign) => !campaign.archived),
    ...(showsArchived ? archived : []),
  ]);
</script>

<section class="stack">
  <div class="spread">
    <h2>Your campaigns</h2>
    {#if archived.length}
      <button class="quiet" onclick={() => (showsArchived = !showsArchived)}>
        {showsArchived ? 'Hide' : 'Show'}
        {archived.length} archived
      </button>
    {/if}
  </div>
  <ul>
    {#each shown as campaign (campaign.id)}<CampaignCard
        {campaign}
        needsKey={dashboard.needsKey}
        {onchange}
      />{/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: 0.75rem;
  }
</style>
