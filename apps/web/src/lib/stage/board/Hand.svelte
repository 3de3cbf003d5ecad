<!-- Whoever has been picked up: which of a stack go, and the way to a sheet. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { listed, namesOf } from '@riposte/engine';
  import { toggled } from '$lib/forms/option.ts';
  import Chip from '$lib/ui/Chip.svelte';
  import type { Piece } from './layout.ts';

  let {
    pieces,
    held = $bindable(),
    onsheet,
  }: { pieces: Piece[]; held: string[]; onsheet(): void } = $props();

  const hasSheet = $derived(pieces.some(({ members }) => members[0]?.isFoe !== undefined));
  const stacked = $derived(pieces.flatMap(({ members }) => (members.length > 1 ? members : [])));
</script>

<div class="hand card" role="group" aria-label="In hand">
  <p class="small grow"><strong><bdi>{listed(namesOf(pieces))}</bdi></strong>: where to?</p>
  <button class="small" aria-haspopup="dialog" onclick={onsheet}>
    {hasSheet ? 'See sheet' : 'See them'}
  </button>
  <button class="quiet icon" aria-label="Put down" onclick={() => (held = [])}>
    <X size={18} />
  </button>
  {#if stacked.length}
    <div class="row">
      <span class="small muted">Who goes</span>
      {#each stacked as { id, name } (id)}
        <Chip
          type="checkbox"
          checked={held.includes(id)}
          onchange={() => (held = toggled(held, id))}
        >
          <span class="unseen">{name.replace(/\d+$/, '')}</span>{name.match(/\d*$/)?.[0] || '–'}
        </Chip>
      {/each}
    </div>
  {/if}
</div>

<style>
  .hand {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    width: min(100%, 26rem);
    margin: 0 auto 0.35rem;
    padding: 0.2rem 0.1rem 0.2rem 0.7rem;
  }
  .row {
    gap: 0.3rem;
    width: 100%;
    margin-block: 0.1rem 0.2rem;
  }
</style>
