<!-- Any of several, as chips. -->
<script lang="ts" generics="Value">
  import Check from '@lucide/svelte/icons/check';
  import Chip from '../ui/Chip.svelte';
  import { toggled, type Option } from './option.ts';
  import OptionLabel from './OptionLabel.svelte';

  let {
    label,
    options,
    values = $bindable(),
  }: { label: string; options: readonly Option<Value>[]; values: Value[] } = $props();

  const toggle = (value: Value) => (values = toggled(values, value));

  // Someone who has left or gone down since they were ticked would otherwise stay ticked, unseen.
  const isStale = (value: Value) =>
    typeof value === 'string' && !options.some((option) => option.value === value);
  $effect(() => {
    if (values.some(isStale)) values = values.filter((value) => !isStale(value));
  });
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row">
    {#each options as { value, label, hint } (value)}
      <Chip type="checkbox" {hint} checked={values.includes(value)} onchange={() => toggle(value)}>
        <OptionLabel {value} {label} />
        {#if values.includes(value)}<span class="tick">
            <Check size={12} strokeWidth={3.5} />
          </span>{/if}
      </Chip>
    {/each}
  </div>
</fieldset>

<style>
  .row {
    gap: 0.35rem;
  }
  .row > :global(.chip) {
    padding-inline: 0.95rem;
  }
  .tick {
    position: absolute;
    top: 0.1rem;
    right: 0.25rem;
    pointer-events: none;
  }
</style>
