<!-- One of several, where chips would take too much room. -->
<script lang="ts" generics="Value">
  import type { Option } from './option.ts';

  let {
    label,
    options,
    value = $bindable(),
  }: { label: string; options: readonly Option<Value>[]; value: Value } = $props();
  const id = $props.id();
</script>

<div class="field">
  <label class="clipped" for={id}>{label}</label>
  <select
    {id}
    bind:value={
      () => options.findIndex((option) => option.value === value),
      (index) => (value = options[index]?.value as Value)
    }
  >
    {#each options as option, index (index)}<option value={index}>{option.label}</option>{/each}
  </select>
</div>
