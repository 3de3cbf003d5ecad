<!-- Who does what, in the game's words and then in their own. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Face, { type Someone } from '../faces/Face.svelte';
  import { isolated } from './text.ts';

  interface Props {
    who: Someone;
    text: string;
    words?: string;
    /** Goes under the words. */
    detail?: Snippet;
    /** Goes at the end of the line. */
    children?: Snippet;
  }
  let { who, text, words, detail, children }: Props = $props();
</script>

<div class="one-line grow">
  <Face {who} />
  <div class="grow">
    <p class={words ? 'small muted' : 'told'}>{isolated(text)}</p>
    {#if words}<p class="told" dir="auto">{words}</p>{/if}
    {@render detail?.()}
  </div>
  {@render children?.()}
</div>

<style>
  p {
    text-align: left;
  }
  .one-line > :global(button) {
    margin-block: -0.4rem;
  }
</style>
