<script lang="ts">
  import { resolve } from '$app/paths';
  import type { CampaignSummary } from '@riposte/protocol';
  import { systemNamed } from '$lib/systems/registry.ts';

  let { campaigns }: { campaigns: CampaignSummary[] } = $props();
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
</script>

<section class="stack">
  <h2>Your campaigns</h2>
  <ul>
    {#each campaigns as { id, name, system, narrating, lastPlayed } (id)}
      <li>
        <a class="card stack tight" href={resolve('/t/[campaign]', { campaign: id })}>
          <bdi class="told">{name}</bdi>
          <span class="row">
            <span class="badge">{systemNamed(system).name}</span><span class="badge">
              {narrating ? 'You narrate' : 'You play'}
            </span>
          </span>
          <span class="small muted">Last played {dates.format(lastPlayed)}</span>
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
    gap: 0.75rem;
  }
  a {
    height: 100%;
    padding: 1.1rem;
    border: 1px solid var(--line);
    text-decoration: none;
  }
  a:hover {
    border-color: var(--decision);
  }
  .told {
    font-size: 1.3rem;
    font-weight: 600;
  }
</style>
