<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';

  let {
    label,
    value = $bindable(),
    min = 0,
    max,
  }: { label: string; value: number; min?: number; max: number } = $props();
  const id = $props.id();

  // What is typed goes to the server as it is, so a number out of range is refused and not silently changed.
  const nudge = (by: number) => (value = Math.min(max, Math.max(min, Math.round(value) + by)));
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="stepper" data-repeats>
    <button
      type="button"
      class="icon"
      tabindex="-1"
      aria-hidden="true"
      disabled={value <= min}
      onclick={() => nudge(-1)}
    >
      <Minus size={16} />
    </button>
    <input {id} type="number" inputmode="numeric" {min} {max} bind:value />
    <button
      type="button"
      class="icon"
      tabindex="-1"
      aria-hidden="true"
      disabled={value >= max}
      onclick={() => nudge(1)}
    >
      <Plus size={16} />
    </button>
  </div>
</div>

<style>
  .stepper {
    display: flex;
    gap: 0.2rem;
    max-width: 14rem;
  }
  .stepper input {
    padding-inline: 0;
    font-weight: 600;
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
