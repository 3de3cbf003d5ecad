<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends Pick<
    HTMLInputAttributes,
    'placeholder' | 'autocomplete' | 'type' | 'list'
  > {
    label: string;
    value: string;
    /** Makes it a text area. */
    rows?: number;
    focused?: boolean;
  }
  let {
    label,
    value = $bindable(),
    rows,
    focused,
    placeholder,
    autocomplete = 'off',
    type,
    list,
  }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  {#if rows}
    <textarea
      {id}
      dir="auto"
      {rows}
      {placeholder}
      {autocomplete}
      data-autofocus={focused}
      bind:value></textarea>
  {:else}
    <input
      {id}
      dir="auto"
      {type}
      {list}
      {placeholder}
      {autocomplete}
      data-autofocus={focused}
      bind:value
    />
  {/if}
</div>
