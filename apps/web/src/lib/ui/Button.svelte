<script lang="ts" module>
  import type { HTMLButtonAttributes } from 'svelte/elements';

  export interface ButtonProps extends Omit<HTMLButtonAttributes, 'command'> {
    /** A second, smaller line. */
    hint?: string;
    /** The key that presses it. */
    key?: string;
    large?: boolean;
    primary?: boolean;
  }
</script>

<script lang="ts">
  let { hint, key, large, primary, children, ...button }: ButtonProps = $props();
</script>

<button
  type="button"
  data-key={key}
  {...button}
  class={[button.class, { large, primary, 'two-line': hint }]}
>
  {@render children?.()}
  {#if hint}<small>{hint}</small>{/if}
</button>
