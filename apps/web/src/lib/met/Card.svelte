<!-- All that the party knows of an entry, and under it the narrator's part. -->
<script lang="ts">
  import { capitalised, type Met } from '@riposte/engine';
  import Backdrop from '$lib/places/Backdrop.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Markdown from '$lib/ui/Markdown.svelte';
  import { allegiancesOf, dossierOf, isUnshown } from './entries.ts';
  import Likeness from './Likeness.svelte';
  import Row from './Row.svelte';
  import Standing from './Standing.svelte';

  let { entry }: { entry: Met } = $props();
  const table = useTable();
  const { id, kind, name, about, secret, where, picture, place } = $derived(entry);

  const isSecretMember = (one: Met) => dossierOf(table, one.id).factions?.includes(id);
  const [heading, related] = $derived.by((): [string, Met[]] => {
    const { met } = table.campaign;
    if (kind === 'place')
      return ['Met here', met.filter((one) => one.where === name && one.kind !== 'place')];
    if (kind === 'faction')
      return ['Members', met.filter((one) => one.factions?.includes(id) || isSecretMember(one))];
    // The narrator has these below, with the secret ones.
    return ['Belongs to', table.isNarrator ? [] : allegiancesOf(table, entry)];
  });
</script>

{#if kind === 'place'}
  <div class="view over-art"><Backdrop title={name} text={about} {picture} {place} /></div>
{:else}
  <div class="one-line">
    <Likeness {entry} size={4.5} />
    <div class="lines grow">
      <strong class={{ bad: kind === 'foe' }}>{capitalised(kind)}</strong>
      {#if isUnshown(table, entry)}<span class="small muted">Hidden from the players</span>
      {:else if where}<span class="small muted">First met: <bdi>{where}</bdi></span>{/if}
    </div>
  </div>
{/if}
{#if about}<Markdown text={about} />{/if}
{#if secret}
  <div class="revealed">
    <h3 class="eyebrow">Revealed</h3>
    <Markdown text={secret} />
  </div>
{/if}
{#if kind === 'faction'}<Standing faction={entry} />{/if}
{#if related.length}
  <div class="stack tight" role="group" aria-label={heading}>
    <h3 class="eyebrow">{heading}</h3>
    {#each related as one (one.id)}
      <Row entry={one} remark={isSecretMember(one) ? 'In secret' : undefined} />
    {/each}
  </div>
{/if}
{#if table.isNarrator}
  <Lazy load={() => import('./narrating/Handling.svelte')} props={{ entry }} />
{/if}

<style>
  .view {
    aspect-ratio: 2;
    border-radius: var(--radius);
  }
  .one-line {
    gap: 0.85rem;
  }
  .revealed {
    padding-inline-start: 0.6rem;
    border-inline-start: 2px solid var(--decision-text);
  }
  .stack {
    --card: var(--control);
  }
</style>
