<!-- A button that asks before it acts. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    label: string;
    question: string;
    onconfirm(): void;
    children: Snippet;
  }
  let { label, question, onconfirm, children }: Props = $props();
  let asking = $state(false);

  function confirm() {
    asking = false;
    onconfirm();
  }
</script>

<button type="button" class="danger" onclick={() => (asking = true)}>{label}</button>
{#if asking}
  <Dialog title={question} onclose={() => (asking = false)}>
    <p>{@render children()}</p>
    <div class="split settling">
      <button type="button" class="large" onclick={() => (asking = false)}>Cancel</button>
      <button type="button" class="large primary" onclick={confirm}>{label}</button>
    </div>
  </Dialog>
{/if}
