<script lang="ts">
  import { isOnAutopilot, type CastMember } from '@riposte/engine';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Face from '$lib/faces/Face.svelte';
  import Name from '$lib/ui/Name.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import { useTable } from '../table/live-table.svelte.ts';
  import { isDeciding, playedBy, summaryOf } from './characters.ts';

  let { character, ...button }: HTMLButtonAttributes & { character: CastMember } = $props();
  const table = useTable();
  const { Vitals } = table.screens;

  const { id, name } = $derived(character);
  const player = $derived(table.campaign.players[id]);
  const summary = $derived(summaryOf(table, character));
  const { isFoe, harm } = $derived(summary);
  const isOut = $derived(table.isOut(character));
  const detail = $derived(summary.detail ?? playedBy(table, character));
  const isAsked = $derived(isDeciding(table, character));
  const conditions = $derived([
    ...(!isOut && isOnAutopilot(table.view, id) ? ['autopilot'] : []),
    ...(player && !table.online.includes(player) ? ['away'] : []),
    ...(summary.conditions ?? []),
  ]);
</script>

<button {...button} class={['entry', { out: isOut }]}>
  <Face who={character} foe={isFoe} size={2.4} />
  <span class="lines grow">
    <span class="spread">
      <span class={{ 'crossed-out': isOut }}><Name {name} /></span>
      <span class={['small', isAsked ? 'accent' : harm ? 'bad' : 'muted']}>
        {isAsked ? 'deciding…' : (harm ?? summary.status)}
      </span>
    </span>
    <span class="spread small muted">
      {#if detail}<span class="clipped">{isolated(detail)}</span>{/if}
      <Vitals {character} inRoster />
    </span>
    {#if conditions.length}
      <span class="conditions small">{isolated(conditions.join(' · '))}</span>
    {/if}
  </span>
</button>

<style>
  button[aria-expanded='true']:not(:hover) {
    background: var(--control);
  }
  .lines {
    gap: 0.1rem;
  }
  .spread {
    gap: 0.4rem;
  }
  .spread > :global(:last-child) {
    flex: none;
    max-width: 70%;
  }
  .conditions {
    color: var(--friend);
  }
</style>
