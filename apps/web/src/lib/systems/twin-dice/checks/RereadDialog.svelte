<!-- The same dice under another ruling. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { isReachable, KINDS, outcomeOf, twin } from '@riposte/engine/systems/twin-dice';
  import type { Attempt, Entry, Kind } from '@riposte/engine/systems/twin-dice';
  import { untrack } from 'svelte';
  import { Choice, Switch } from '$lib';
  import type { Correcting } from '$lib/ledger/correcting.ts';
  import CorrectionDialog from '$lib/ledger/CorrectionDialog.svelte';
  import { riskOfRereading } from '../harm/harm.ts';
  import { rowOption, rowsOf, useTwinDice } from '../table.ts';
  import Verdict from './Verdict.svelte';

  let { result: attempt, onclose }: Correcting<Attempt | Entry> = $props();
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
  const outcome = $derived(outcomeOf(reread, attempt.faces));

  const entry = $derived(attempt.kind === 'entry' && attempt.reading ? attempt : undefined);
  const goesBack = $derived(table.play.fight && isReachable(table.play.fight, attempt.id));
  const warning = $derived(
    entry && !goesBack && riskOfRereading(table.play, entry, outcome, reread.action.row.intent),
  );
  // A risk that has changed must be taken anew.
  let riskTaken = $state<string>();
  const confirmed = $derived(riskTaken === warning);

  const submit = () =>
    table.attempt({ type: 'rereadResult', result: attempt.id, ...ruling, confirmed });
</script>

<CorrectionDialog result={attempt} title="Correct {attempt.who.name}'s attempt" {submit} {onclose}>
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
  <Verdict attempt={{ ...reread, outcome }} />
  {#if entry?.reading?.kind === 'read' || (entry && goesBack)}
    <p class="small muted">
      {goesBack
        ? 'Any harm that it did is taken back, and the list goes back to it.'
        : 'If the outcome changes, its harm is taken back and the usual harm is rolled.'}
    </p>
  {/if}
  {#if warning}
    <div class="bad">
      <Switch
        label="Take the risk"
        hint={warning}
        bind:on={() => confirmed, (on) => (riskTaken = on ? warning : undefined)}
      />
    </div>
  {/if}
</CorrectionDialog>
