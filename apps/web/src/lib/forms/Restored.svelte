<!-- Says that a form did not open empty, so that nothing old is sent unread. -->
<script lang="ts">
  import type { AnyDraft } from './draft.svelte.ts';

  let { draft }: { draft: AnyDraft } = $props();

  function discard({ currentTarget }: { currentTarget: HTMLElement }) {
    // The button is about to go, and someone on a keyboard would lose their place.
    currentTarget.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
    void draft.discard();
  }
</script>

{#if draft.isRestored}
  <div class="spread small screen-only">
    <span role="status">Your unsent draft is back.</span>
    <button type="button" class="quiet small" onclick={discard}>Start afresh</button>
  </div>
{/if}

<style>
  div {
    padding-inline-start: 0.75rem;
    border: 1px dashed var(--decision-text);
    border-radius: var(--radius);
  }
  button {
    flex: none;
    color: var(--decision-text);
  }
</style>
