<!-- Reads a result's dice again under another ruling, or voids it. A system adds the ruling's fields. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Button, FormDialog } from '$lib';

  interface Props {
    title: string;
    action?: string;
    submit(): Promise<string | undefined>;
    onvoid?(): void;
    /** Ways to take it back besides a plain void. */
    reversals?: { label: string; hint: string; send(): void }[];
    onclose(): void;
    children: Snippet;
  }
  let { action = 'Read it again', onvoid, reversals = [], children, ...form }: Props = $props();
  const hint = 'Refunds what it cost and takes back what it did';
  const ways = $derived(onvoid ? [{ label: 'Void it', hint, send: onvoid }] : reversals);

  function reverse(send: () => void) {
    send();
    form.onclose();
  }
</script>

<FormDialog {action} {...form}>
  <div class="split" hidden={!ways.length}>
    {#each ways as { label, hint, send } (label)}
      <Button class="danger" {hint} onclick={() => reverse(send)}>{label}</Button>
    {/each}
  </div>
  {@render children()}
</FormDialog>
