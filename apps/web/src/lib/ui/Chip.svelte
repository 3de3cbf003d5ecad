<!-- A radio button or a checkbox that looks like a button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { tickedIf } from './taps.svelte.ts';

  interface Props extends HTMLInputAttributes {
    type: 'radio' | 'checkbox';
    /** A second, smaller line. */
    hint?: string;
    /** The key that presses it. */
    key?: string | number;
    children: Snippet;
  }
  let { hint, key, checked = $bindable(), children, ...input }: Props = $props();
</script>

<label class={['chip', hint && 'two-line']} data-key={key}>
  <input {@attach tickedIf(() => checked)} onchange={() => (checked = !checked)} {...input} />
  {@render children()}
  {#if hint}<small>{hint}</small>{/if}
</label>
