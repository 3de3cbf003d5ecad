<script lang="ts">
  import { tickedIf } from '../ui/taps.svelte.ts';

  let { label, hint, on = $bindable() }: { label: string; hint?: string; on: boolean } = $props();
</script>

<label class="spread">
  <span>
    {label}{#if hint}<span class="hint small muted">{hint}</span>{/if}
  </span>
  <input type="checkbox" role="switch" bind:checked={on} {@attach tickedIf(() => on)} />
</label>

<style>
  label {
    min-height: var(--touch);
    cursor: pointer;
  }
  .hint {
    display: block;
  }
  input {
    flex: none;
    width: 3rem;
    height: 1.75rem;
    border-radius: 1rem;
    background: radial-gradient(circle, var(--knob, var(--muted)) 0.6rem, transparent 0.66rem) 0 /
      1.75rem no-repeat var(--control);
    appearance: none;
    cursor: inherit;
    transition: background-position 120ms;
  }
  input:checked {
    --knob: var(--on-decision);
    background-color: var(--decision);
    background-position: 100%;
  }
</style>
