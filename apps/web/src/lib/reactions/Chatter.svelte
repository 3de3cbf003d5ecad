<!-- The dock's way to join in: a line to talk from between fights, and a reaction while waiting in one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import KeptViewer from '$lib/spotlight/KeptViewer.svelte';
  import MessageBox from '$lib/story/MessageBox.svelte';
  import { speakingAt } from '$lib/story/speaking.svelte.ts';
  import { isTableAlone } from '$lib/story/talk-tab.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import ReactButton from './ReactButton.svelte';
  import Reactions from './Reactions.svelte';

  let { isFree, isAsked }: { isFree: boolean; isAsked: boolean } = $props();
  const table = useTable();
  const speaking = $derived(speakingAt(table));
  /** A prompt does not snatch the box from someone in mid-sentence. */
  let isTyping = $state(false);
  const isTalking = $derived(isTableAlone(table) && (isFree || isTyping || speaking.wantsFocus));
  $effect(() => {
    if (!isTalking) isTyping = false;
  });
  // A phone's box keeps the focus long after its keyboard has gone, so an empty one makes way.
  const isNeeded = $derived(isAsked ? 'by a prompt' : !isFree && 'by a fight');
  $effect(() => {
    if (isNeeded && !untrack(() => speaking.draft.value)) isTyping = false;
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
{:else if isTableAlone(table) && !isAsked}
  <div class="cornered"><ReactButton /></div>
{/if}
<Reactions />
<KeptViewer />

<style>
  /* The prompt's buttons then stay where they are when it goes. */
  .above {
    order: -1;
  }
  /* With the keyboard up, what has been said matters more than the dock's other buttons. */
  @media (height < 30rem) {
    :global(section:has(.chatter:focus-within) > :is(.idle, .controls)) {
      display: none;
    }
  }
  :global([style*='--visible-height'] section:has(.chatter:focus-within) > :is(.idle, .controls)) {
    display: none;
  }
  /* It shares the line that says whom the table is waiting for. */
  .cornered {
    position: absolute;
    top: 0.2rem;
    right: 0.4rem;
  }
  .cornered > :global(button) {
    background: none;
  }
  :global(section:has(> div > .cornered) > div > div > p.muted) {
    padding-inline: 2.25rem;
  }
</style>
