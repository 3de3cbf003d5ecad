<!-- A button that asks before it acts. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button, { type ButtonProps } from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Props extends ButtonProps {
    label: string;
    question: string;
    /** The question stays up, and its button busy, until what this returns has settled. */
    onconfirm(): unknown;
    /** Shown in place of the label. Give the button an `aria-label` too. */
    icon?: Snippet;
    children: Snippet;
  }
  let { label, question, onconfirm, icon, children, ...button }: Props = $props();
  let asking = $state(false);
  const onclose = () => (asking = false);

  async function confirm() {
    await onconfirm();
    onclose();
  }
</script>

<Button class="danger" aria-haspopup="dialog" {...button} onclick={() => (asking = true)}>
  {#if icon}{@render icon()}{:else}{label}{/if}
</Button>
{#if asking}
  <Dialog title={question} {onclose}>
    <p>{@render children()}</p>
    <div class="split settling">
      <Button large data-autofocus onclick={onclose}>Cancel</Button>
      <Button large primary onclick={confirm}>{label}</Button>
    </div>
  </Dialog>
{/if}
