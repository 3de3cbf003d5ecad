<script lang="ts" module>
  import type { Snippet } from 'svelte';
  import type { Draft, Submit } from './draft.svelte.ts';

  export interface FormProps<Of extends object> {
    /** From `keepDraft`. Only a form with no fields goes without. */
    draft: Draft<Of> | null;
    /** The label of the button that submits. */
    action: string;
    /** Resolves to what went wrong, if anything. What was typed stays. */
    submit: Submit<Of>;
    /** Says that it worked, where nothing else on the screen would. */
    done?: string;
    children?: Snippet;
  }
</script>

<script lang="ts" generics="Of extends object">
  import { keepDraft } from './draft.svelte.ts';
  import { steerEnter } from './enter.ts';
  import Restored from './Restored.svelte';

  let { draft: given, action, submit, done, children }: FormProps<Of> = $props();
  const id = $props.id();
  const empty = keepDraft(`empty.${id}`, () => ({}) as Of);
  const draft = $derived(given ?? empty);
  let isDone = $state(false);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    isDone = false;
    isDone = await draft.send(submit);
  }

  function oninput() {
    [isDone, draft.problem] = [false, undefined];
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it hears the keys of its fields) -->
<form class="stack" novalidate {onsubmit} {oninput} onkeydown={steerEnter}>
  <Restored {draft} />
  {@render children?.()}
  <div class="foot stack tight">
    {#if draft.problem}<p class="problem" role="alert">{draft.problem}</p>{/if}
    {#if done && isDone}<p class="good" role="status">{done}</p>{/if}
    <button class="primary large" aria-busy={draft.isSending} aria-disabled={draft.isSending}>
      {action}
    </button>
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
</style>
