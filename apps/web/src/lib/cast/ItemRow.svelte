<!-- One thing in a list of what a character has, such as a weapon or a spell. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Snippet } from 'svelte';
  import Die from '$lib/ui/Die.svelte';
  import Opener from '$lib/ui/Opener.svelte';

  interface Props {
    name: string;
    die?: number;
    /** Those that are missing are left out. */
    facts: (string | false | undefined)[];
    text?: string;
    isHidden?: boolean;
    /** The narrator's own words about it. */
    secret?: string;
    /** The dialog that edits it, for someone who may. */
    edit?: Snippet<[close: () => void]>;
    /** Buttons that use it. */
    children?: Snippet;
  }
  let { name, die, facts, text, isHidden, secret, edit, children }: Props = $props();
</script>

<li class={{ stashed: isHidden }}>
  {#if die}<Die sides={die} size={1.9} tone="muted" />{/if}
  <div class="grow">
    <strong><bdi>{name}</bdi></strong>
    <p class="small muted">{facts.filter(Boolean).join(' · ')}</p>
  </div>
  {@render children?.()}
  {#if edit}
    <Opener class="quiet icon screen-only" aria-label="Edit {name}" dialog={edit}>
      <Pencil size={16} />
    </Opener>
  {/if}
  {#if text && text !== name}<p class="words small" dir="auto">{text}</p>{/if}
  {#if secret}<p class="words small accent">Secret: <bdi>{secret}</bdi></p>{/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 0.3rem 0.1rem 0.3rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  .stashed {
    border: 1px dashed var(--friend);
  }
  div {
    margin-inline: 0.5rem;
    line-height: 1.25;
  }
  .words {
    flex-basis: 100%;
    padding-inline-end: 0.4rem;
    line-height: 1.3;
  }
  li > :global(button) {
    flex: none;
    margin-left: 0.2rem;
  }
</style>
