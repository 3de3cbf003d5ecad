<script lang="ts" module>
  /** From the top down, so that the focus is handed back through each. */
  export function closeDialogs(): void {
    for (const dialog of [...document.querySelectorAll('dialog')].reverse()) dialog.close();
  }
</script>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import TapShield from './TapShield.svelte';

  interface Props {
    title: string;
    onclose(): void;
    /** Shown beside the title. */
    aside?: Snippet;
    children: Snippet;
  }
  let { title, onclose, aside, children }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    // Out of whatever opened it, which may be a form or may get hidden.
    document.body.append(dialog);
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      dialog.remove();
      // Removing a dialog, unlike closing it, does not hand the focus back.
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<div hidden>
  <dialog {@attach open} aria-labelledby={id} {onclose}>
    <div class="top spread">
      <h2 {id}>{title}</h2>
      {@render aside?.()}
      <button type="button" class="quiet icon" aria-label="Close" onclick={onclose}>
        <X size={20} />
      </button>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (one that holds only text must still scroll by keyboard) -->
    <div class="body stack" tabindex="0">{@render children()}</div>
    <TapShield />
  </dialog>
</div>

<style>
  dialog {
    inset: var(--visible-inset);
    display: flex;
    flex-direction: column;
    width: min(var(--dialog-width, 34rem), 100%);
    max-width: none;
    max-height: calc(0.92 * var(--visible-height, 100dvh));
    margin: auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 1.1rem;
    background: var(--card);
    color: var(--text);
    text-align: start;
  }
  dialog::backdrop {
    background: var(--shade);
  }
  h2 {
    flex: 1;
  }
  .top {
    padding: 0.6rem 0.5rem 0.2rem 1rem;
  }
  .body {
    grid-auto-rows: max-content;
    gap: 1rem;
    padding: 0.4rem 1rem max(1rem, env(safe-area-inset-bottom));
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -2px;
    /* A focused field comes out from under a form's sticky button. */
    scroll-padding-bottom: 5.5rem;
  }
  @media (max-width: 34rem) {
    dialog {
      margin-bottom: 0;
      border-width: 1px 0 0;
      border-radius: 1.1rem 1.1rem 0 0;
    }
  }
</style>
