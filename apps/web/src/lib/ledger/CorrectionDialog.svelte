<!-- Reads a result's dice again under another ruling, or voids it. A system adds the ruling's fields. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Button, FormDialog } from '$lib';

  interface Props {
    title: string;
    action?: string;
    submit(): Promise<string | undefined>;
    onvoid?(): void;
    onclose(): void;
    children: Snippet;
  }
  let { action = 'Read it again', onvoid, children, ...form }: Props = $props();
</script>

<FormDialog {action} {...form}>
  {#if onvoid}
    <Button
      class="danger"
      hint="Refunds what it cost and takes back what it did"
      onclick={() => [onvoid(), form.onclose()]}
    >
      Void it
    </Button>
  {/if}
  {@render children()}
</FormDialog>
