<script lang="ts">
  import { resolve } from '$app/paths';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { listed } from '@riposte/engine';
  import type { CampaignSummary } from '@riposte/protocol';
  import { momentOf } from '$lib/orders/times.ts';
  import { systemNamed } from '$lib/systems/registry.ts';
  import Opener from '$lib/ui/Opener.svelte';
  import { dayOf, isolated } from '$lib/ui/text.ts';
  import CampaignDialog from './CampaignDialog.svelte';

  let props: { campaign: CampaignSummary; needsKey: boolean; onchange(): Promise<void> } = $props();
  const { id, name, system, narrating, archived, lastPlayed, cast, here, post } = $derived(
    props.campaign,
  );
</script>

<li>
  <a class="card stack tight" href={resolve('/t/[campaign]', { campaign: id })}>
    <span class="told"><bdi>{name}</bdi></span>
    <span class="row">
      <span class="badge">{systemNamed(system).name}</span>
      {#if narrating}<span class="badge">You narrate</span>{/if}
      {#if post && !post.isYourMove}<span class="badge">By post</span>{/if}
      {#if archived}<span class="badge">Archived</span>{/if}
    </span>
    {#if post?.isYourMove}<span class="row">
        <span class="badge primary">
          Your move{post.until ? `, until ${momentOf(post.until)}` : ''}
        </span>
      </span>{/if}
    <span class="small">{cast.length ? isolated(listed(cast)) : 'No characters yet'}</span>
    {#if here.length}<span class="small good">
        ● {isolated(listed(here))}
        {here.length > 1 ? 'are' : 'is'} there now
      </span>{/if}
    <span class="small muted">Last played {dayOf(lastPlayed)}</span>
  </a>
  <Opener class="quiet icon" aria-label="Options for {name}" opens={CampaignDialog} {props}>
    <Ellipsis size={20} />
  </Opener>
</li>

<style>
  li {
    position: relative;
  }
  li > :global(button) {
    position: absolute;
    top: 0.5rem;
    right: 0.5rem;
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
    padding-right: 2.25rem;
    font-size: 1.3rem;
    font-weight: 600;
  }
</style>
