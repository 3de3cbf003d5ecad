<!-- One half of an attempt table. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { capitalised } from '@riposte/engine';
  import { INTENTS, MOST, type Kind, type Row } from '@riposte/engine/systems/twin-dice';
  import { Button } from '$lib';
  import { INTENT_LABELS } from '../glossary.ts';

  let { kind, sides, rows = $bindable() }: { kind: Kind; sides: number; rows: Row[] } = $props();

  const add = () =>
    rows.push({
      name: '',
      from: sides / 2 + 1,
      to: sides,
      ...(kind === 'action' && { intent: 'wound' }),
    });
</script>

<div class="stack tight">
  {#each rows as row, index (row)}
    {const label = $derived(`${capitalised(kind)} ${index + 1}`)}
    <div class={['line one-line', kind]}>
      <input class="grow" dir="auto" aria-label={label} placeholder="Name" bind:value={row.name} />
      {#if kind === 'action'}
        <select aria-label="{label} aim" bind:value={row.intent}>
          {#each INTENTS as value (value)}<option {value}>{INTENT_LABELS[value]}</option>{/each}
        </select>
      {/if}
      <input type="number" inputmode="numeric" aria-label="{label} from" bind:value={row.from} />
      <span class="small muted">to</span>
      <input type="number" inputmode="numeric" aria-label="{label} to" bind:value={row.to} />
      <Button
        class="quiet icon"
        aria-label="Remove {label.toLowerCase()}"
        onclick={() => rows.splice(index, 1)}
      >
        <X size={16} />
      </Button>
    </div>
  {/each}
  <Button class="quiet" disabled={rows.length >= MOST.rows} onclick={add}>Add an {kind}</Button>
</div>

<style>
  .line {
    gap: 0.3rem;
  }
  .line select {
    width: 7rem;
    padding-inline: 0.4rem;
  }
  .line input[type='number'] {
    flex: none;
    width: var(--touch);
    padding-inline: 0;
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
  span {
    flex: none;
  }
  @media (width < 30rem) {
    .action {
      flex-wrap: wrap;
      margin-bottom: 0.4rem;
    }
    .action .grow {
      flex-basis: 100%;
    }
    .action select {
      flex: 1;
    }
  }
</style>
