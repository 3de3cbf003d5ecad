<script lang="ts" module>
  import type { HTMLButtonAttributes } from 'svelte/elements';

  export interface ButtonProps extends Omit<HTMLButtonAttributes, 'command'> {
    /** A second, smaller line. */
    hint?: string;
    /** The key that presses it. */
    key?: string;
    large?: boolean;
    primary?: boolean;
    /** Quick taps all count, as on a stepper. */
    repeats?: boolean;
  }
</script>

<script lang="ts">
  let { hint, key, large, primary, repeats, children, ...button }: ButtonProps = $props();
</script>

<button
  type="button"
  data-key={key}
  data-repeats={repeats || undefined}
  {...button}
  class={[button.class, { large, primary, 'two-line': hint }]}
>
  {@render children?.()}
  {#if hint}<small>{hint}</small>{/if}
</button>
