<!-- A button for each character that a move can be aimed at. -->
<script lang="ts">
  import Name from '$lib/ui/Name.svelte';
  import type { Option } from '$lib/forms/option.ts';
  import { digitKey } from '../table/keys.ts';

  interface Props {
    /** What a tap does, such as "Treat". */
    verb: string;
    targets: Option<string>[];
    /** Where the prompt has asked already. */
    isVerbHidden?: boolean;
    isPrimary?: boolean;
    hasKeys?: boolean;
    onpick(character: string): void;
  }
  let { verb, targets, isVerbHidden, isPrimary, hasKeys = true, onpick }: Props = $props();
</script>

<fieldset>
  <legend class={{ unseen: isVerbHidden }}>{verb}</legend>
  <div class="row settling">
    {#each targets as { value, label, hint }, index (value)}
      <button
        class={['two-line', { primary: isPrimary }]}
        aria-label="{verb} {label}{hint ? `, ${hint}` : ''}"
        data-key={hasKeys ? digitKey(index) : undefined}
        onclick={() => onpick(value)}
      >
        <Name name={label} />
        {#if hint}<small>{hint}</small>{/if}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 0.1rem;
  }
  .row {
    gap: 0.3rem;
    align-items: stretch;
  }
  button {
    flex: 1 1 auto;
    min-width: 28%;
    font-size: 0.82rem;
  }
</style>
