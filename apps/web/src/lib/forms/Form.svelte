<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The label of the button that submits. */
    action: string;
    /** Resolves to what went wrong, if anything. What was typed stays. */
    submit(): Promise<string | undefined> | string | undefined;
    children?: Snippet;
  }
  let { action, submit, children }: Props = $props();

  let busy = $state(false);
  let problem = $state<string>();

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    problem = undefined;
    try {
      problem = await submit();
    } finally {
      busy = false;
    }
  }
</script>

<form class="stack" novalidate {onsubmit}>
  {@render children?.()}
  <div class="foot stack tight">
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="primary large" aria-busy={busy}>{action}</button>
  </div>
</form>

<style>
  form {
    gap: 1rem;
  }
  :global(dialog) .foot {
    position: sticky;
    bottom: -1rem;
    z-index: 1;
    margin: -0.5rem 0 -1rem;
    padding: 0.5rem 0 1rem;
    background: var(--card);
  }
  [aria-busy='true'] {
    opacity: 0.6;
  }
</style>
