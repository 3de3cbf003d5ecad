<!-- What a session came to, and the faces of those who were in it. -->
<script lang="ts">
  import { groupsOf, type Who } from '@riposte/engine';
  import type { Recap } from '@riposte/protocol';
  import type { Snippet } from 'svelte';
  import Face from '$lib/faces/Face.svelte';
  import { isolated } from '$lib/ui/text.ts';

  /** `children` is shown if nothing happened. */
  let { recap, children }: { recap: Recap; children: Snippet } = $props();

  const PARTS = [
    ['scenes', 'Scenes'],
    ['contests', 'Contests and fights'],
    ['wounds', 'Wounds'],
    ['canon', 'New in the journal'],
  ] as const;
</script>

{#if recap.cast.length}
  <ul class="cast" aria-label="In this session">
    {#each groupsOf(recap.cast as Who[]) as { id, name, members } (id)}
      <li class="lines centred small">
        <Face who={members[0]} size={3.25} isPassive />
        <bdi>{name}</bdi>
      </li>
    {/each}
  </ul>
{/if}
{#each PARTS.filter(([part]) => recap[part].length) as [part, heading] (part)}
  <div class="stack tight">
    <h3 class="eyebrow">{heading}</h3>
    <ul class="stack tight">
      {#each recap[part] as text, index (index)}
        {const who = $derived(part === 'wounds' && recap.wounded[index])}
        <li class={['told', who ? 'one-line' : 'ruled']}>
          {#if who}<Face {who} size={2} isPassive />{/if}{isolated(text)}
        </li>
      {/each}
    </ul>
  </div>
{:else}
  {@render children()}
{/each}

<style>
  .cast {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.6rem, 1fr));
    gap: 0.6rem 0.3rem;
  }
  .cast li {
    gap: 0.2rem;
    align-content: start;
    line-height: 1.2;
  }
  .ruled {
    padding-left: 0.6rem;
    border-left: 2px solid var(--control-hover);
  }
</style>
