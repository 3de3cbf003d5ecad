<!-- Who does what, in the game's words and then in their own. -->
<script lang="ts">
  import { isFriend, type Who } from '@riposte/engine/systems/twin-dice';
  import type { Snippet } from 'svelte';
  import Avatar from '$lib/ui/Avatar.svelte';
  import { isolated } from '$lib/ui/text.ts';

  interface Props {
    who: Who;
    text: string;
    words?: string;
    /** Goes at the end of the line. */
    children?: Snippet;
  }
  let { who, text, words, children }: Props = $props();
</script>

<div class="byline">
  <Avatar name={who.name} foe={!isFriend(who)} size={2} />
  <div class="text">
    <p class={words ? 'small muted' : 'told'}>{isolated(text)}</p>
    {#if words}<p class="told" dir="auto">{words}</p>{/if}
  </div>
  {@render children?.()}
</div>

<style>
  .byline {
    display: flex;
    gap: 0.6rem;
    align-items: center;
  }
  .text {
    flex: 1;
  }
  .byline > :global(button) {
    margin-block: -0.4rem;
  }
</style>
