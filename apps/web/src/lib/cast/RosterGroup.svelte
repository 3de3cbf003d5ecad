<!-- One row for several like characters, which opens to theirs. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { CastMember, LikeGroup } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import Face from '$lib/faces/Face.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import { isDeciding, summaryOf } from './characters.ts';

  interface Props {
    alike: LikeGroup<CastMember>;
    /** Whose sheet is open. */
    opened?: string;
    row: Snippet<[CastMember]>;
  }
  let { alike, opened, row }: Props = $props();
  const table = useTable();

  const { name, members } = $derived(alike);
  const standing = $derived(members.filter((one) => !table.isOut(one)));
  const down = $derived(members.length - standing.length);
  const shown = $derived(standing[0] ?? members[0]);
  let isOpen = $state(false);
  $effect(() => {
    if (members.some(({ id }) => id === opened)) isOpen = true;
  });
</script>

<button
  class={['entry', { out: !standing.length }]}
  aria-expanded={isOpen}
  onclick={() => (isOpen = !isOpen)}
>
  <Face who={shown} foe={summaryOf(table, shown).isFoe} size={2.4} isPassive />
  <span class="lines grow">
    <bdi class={{ 'crossed-out': !standing.length }}>{name}</bdi>
    <span class="small muted">
      {#if !standing.length}All out{:else}{standing.length} standing{down
          ? ` · ${down} out`
          : ''}{/if}
    </span>
  </span>
  {#if members.some((one) => isDeciding(table, one))}<span class="small accent">
      deciding…
    </span>{/if}
  <ChevronDown size={18} />
</button>
{#if isOpen}
  <div class="stack tight">
    {#each members as member (member.id)}{@render row(member)}{/each}
  </div>
{/if}

<style>
  /* A second tile behind the face, as in a pile. */
  button > :global(.face) {
    box-shadow:
      2px -2px 0 var(--card),
      4px -4px 0 var(--hue);
  }
  [aria-expanded='true'] > :global(svg) {
    rotate: 180deg;
  }
  div {
    padding-left: 0.5rem;
    border-left: 2px solid var(--control);
  }
</style>
