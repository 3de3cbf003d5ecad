<!-- A button for each character that a move can be aimed at. -->
<script lang="ts" module>
  import type { Option } from '$lib/forms/option.ts';

  /** Given a side, it is drawn larger. */
  export type Target = Option<string> & { isFoe?: boolean };
</script>

<script lang="ts">
  import { digitKey, Face, Name } from '$lib';
  import { useTable } from '../table/live-table.svelte.ts';

  interface Props {
    /** What a tap does, such as "Treat". */
    verb?: string;
    targets: Target[];
    /** Where the prompt has asked already. */
    isVerbHidden?: boolean;
    isPrimary?: boolean;
    hasKeys?: boolean;
    onpick(character: string): void;
  }
  let { verb, targets, isVerbHidden, isPrimary, hasKeys = true, onpick }: Props = $props();
  const table = useTable();
</script>

<fieldset>
  <legend class={{ unseen: isVerbHidden }}>{verb ?? 'Targets'}</legend>
  <div class="row settling">
    {#each targets as { value, label, hint, isFoe }, index (value)}
      <button
        class={{ primary: isPrimary, faced: isFoe !== undefined }}
        aria-label={verb && `${verb} ${label}${hint ? `, ${hint}` : ''}`}
        data-key={hasKeys ? digitKey(index) : undefined}
        onclick={() => onpick(value)}
      >
        {#if value in table.play.characters}
          <Face
            who={{ id: value, name: label }}
            foe={isFoe}
            size={isFoe === undefined ? 1.7 : 2.1}
          />
        {/if}
        <span class="two-line">
          <Name name={label} />
          {#if hint}<small>{hint}</small>{/if}
        </span>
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
    padding-inline: 0.3rem;
    font-size: 0.82rem;
  }
  span {
    display: flex;
    align-items: center;
    padding: 0;
  }
  .faced {
    flex-basis: 9.5rem;
    justify-content: start;
    min-height: 3rem;
    font-size: 0.94rem;
    span {
      align-items: start;
      text-align: start;
    }
  }
</style>
