<!-- A button that opens a dialog, which starts afresh each time. -->
<script lang="ts" generics="Given extends { onclose(): void }">
  import type { Component, Snippet } from 'svelte';
  import Button, { type ButtonProps } from './Button.svelte';
  import Lazy from './Lazy.svelte';

  interface Props extends ButtonProps {
    opens?: Component<Given>;
    /** In place of `opens`, for a dialog that players never see and so need not download. */
    load?(): Promise<{ default: Component<Given> }>;
    /** What the dialog is given, besides `onclose`. */
    props?: NoInfer<Omit<Given, 'onclose'>>;
    /** In place of `opens`, a dialog written on the spot. Declare a form's state inside it. */
    dialog?: Snippet<[close: () => void]>;
  }
  let { opens: Opened, load, props, dialog, ...button }: Props = $props();
  let isOpen = $state(false);
  const onclose = (): void => void (isOpen = false);
  const given = $derived({ ...props, onclose } as Given);
</script>

<Button aria-haspopup="dialog" {...button} onclick={() => (isOpen = true)} />
{#if isOpen}
  {#if Opened}<Opened {...given} />{/if}
  {#if load}<Lazy {load} props={given} />{/if}
  {@render dialog?.(onclose)}
{/if}
