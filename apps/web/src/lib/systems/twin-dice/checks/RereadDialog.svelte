<!-- The same dice under another ruling. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { KINDS, outcomeOf, twin } from '@riposte/engine/systems/twin-dice';
  import type { Attempt, Kind } from '@riposte/engine/systems/twin-dice';
  import { untrack } from 'svelte';
  import { Choice, Switch } from '$lib';
  import CorrectionDialog from '$lib/ledger/CorrectionDialog.svelte';
  import { rowOption, rowsOf, useTwinDice } from '../table.ts';
  import Verdict from './Verdict.svelte';

  let { result: attempt, onclose }: { result: Attempt; onclose(): void } = $props();
  const table = useTwinDice();

  let ruling = $state(
    untrack(() => ({ ...twin((kind) => attempt[kind].row.name), harder: attempt.harder })),
  );
  const character = $derived(table.play.characters[attempt.who.id]);

  /** One row for each name, starting from the one that was used. */
  function choices(kind: Kind) {
    const used = attempt[kind].row;
    const rows = [...((character && rowsOf(table, character)?.[kind]) ?? []), used];
    return [...new Map(rows.map((row) => [row.name, row])).values()];
  }

  const reread = $derived({
    ...attempt,
    ...twin((kind) => ({
      ...attempt[kind],
      row: choices(kind).find(({ name }) => name === ruling[kind]) ?? attempt[kind].row,
    })),
    harder: ruling.harder,
  });

  const submit = () => table.attempt({ type: 'rereadAttempt', attempt: attempt.id, ...ruling });
  const onvoid = () => table.send({ type: 'voidAttempt', attempt: attempt.id });
</script>

<CorrectionDialog title="Correct {attempt.who.name}'s attempt" {submit} {onvoid} {onclose}>
  {#each KINDS.filter((kind) => attempt[kind].count) as kind (kind)}
    <Choice
      label={capitalised(kind)}
      options={choices(kind).map((row) => rowOption(row))}
      bind:value={ruling[kind]}
    />
  {/each}
  {#if attempt.action.count + attempt.approach.count > 2}
    <Switch label="The extra dice make it harder" bind:on={ruling.harder} />
  {/if}
  <Verdict attempt={{ ...reread, outcome: outcomeOf(reread, attempt.faces) }} />
  {#if 'reading' in attempt && attempt.reading}
    <p class="small muted">Any harm that it did is taken back, and the list goes back to it.</p>
  {/if}
</CorrectionDialog>
