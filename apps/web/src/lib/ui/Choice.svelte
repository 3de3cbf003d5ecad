<!-- One of several, as chips. -->
<script lang="ts" generics="Value">
  import type { Option } from './option.ts';

  let {
    label,
    options,
    value = $bindable(),
  }: { label: string; options: readonly Option<Value>[]; value: Value } = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row">
    {#each options as option (option.value)}
      <label class={['chip', option.hint && 'two-line']}>
        <input
          type="radio"
          {name}
          checked={option.value === value}
          onchange={() => (value = option.value)}
        />
        <bdi>{option.label}</bdi>
        {#if option.hint}<small>{option.hint}</small>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .row {
    gap: 0.35rem;
  }
  .chip {
    flex: 1 1 auto;
    max-width: 16rem;
    padding-inline: 0.6rem;
  }
</style>
