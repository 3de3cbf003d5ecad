<!-- The dock's way to join in: a line to talk from between fights, and a reaction at any time. -->
<script lang="ts">
  import MessageBox from '$lib/story/MessageBox.svelte';
  import { speakingAt } from '$lib/story/speaking.svelte.ts';
  import { isTableAlone } from '$lib/story/talk-tab.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import ReactButton from './ReactButton.svelte';
  import Reactions from './Reactions.svelte';

  let { isFree }: { isFree: boolean } = $props();
  const table = useTable();
  const speaking = $derived(speakingAt(table));
  /** A prompt does not snatch the box from someone in mid-sentence. */
  let isTyping = $state(false);
  const isTalking = $derived(isTableAlone(table) && (isFree || isTyping || speaking.wantsFocus));
  $effect(() => {
    if (!isTalking) isTyping = false;
  });
</script>

{#if isTalking}
  <div
    class={['chatter', { above: !isFree }]}
    onfocusin={() => (isTyping = true)}
    onfocusout={({ currentTarget, relatedTarget }) =>
      (isTyping = currentTarget.contains(relatedTarget as Node))}
  >
    <MessageBox isCompact />
  </div>
{:else if isTableAlone(table)}
  <div class="perched"><ReactButton /></div>
{/if}
<Reactions />

<style>
  /* The prompt's buttons then stay where they are when it goes. */
  .above {
    order: -1;
  }
  .perched {
    position: absolute;
    right: 0.5rem;
    bottom: calc(100% + 0.4rem);
    z-index: 3;
  }
  .perched > :global(button) {
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--control-hover);
  }
  /* Here the dock is a column beside the table, with no room above it. */
  @media (width >= 36rem) and (height < 30rem) {
    .perched {
      position: static;
      order: -1;
      align-self: end;
    }
  }
</style>
