<!-- One of several, as chips. -->
<script lang="ts" generics="Value">
  import Chip from '../ui/Chip.svelte';
  import type { Option } from './option.ts';
  import OptionLabel from './OptionLabel.svelte';

  let {
    label,
    options,
    value = $bindable(),
  }: { label: string; options: readonly Option<Value>[]; value: Value } = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{label}</legend>
  <div class={['row', { many: options.length > 6 }]}>
    {#each options as { value: own, label, hint } (own)}
      <Chip type="radio" {name} {hint} checked={own === value} onchange={() => (value = own)}>
        <OptionLabel value={own} {label} />
      </Chip>
    {/each}
  </div>
</fieldset>

<style>
  .row {
    gap: 0.35rem;
  }
  .row > :global(.chip) {
    flex: 1 1 auto;
    padding-inline: 0.3rem;
  }
  /* Or one left over on the last line would fill it. */
  .many > :global(.chip) {
    flex-grow: 0;
    padding-inline: 0.7rem;
  }
</style>
