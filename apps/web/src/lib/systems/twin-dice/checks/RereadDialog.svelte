<!-- The same dice under another ruling. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import {
    blowOfRereading,
    goesBack,
    KINDS,
    ruledOn,
    twin,
  } from '@riposte/engine/systems/twin-dice';
  import type { Attempt, Entry, Kind } from '@riposte/engine/systems/twin-dice';
  import { Choice, keepDraft, Switch } from '$lib';
  import type { Correcting } from '$lib/ledger/correcting.ts';
  import CorrectionDialog from '$lib/ledger/CorrectionDialog.svelte';
  import RiskSwitch from '../harm/RiskSwitch.svelte';
  import { rowOption, rowsOf, useTwinDice } from '../table.ts';
  import ResultCard from '$lib/ledger/ResultCard.svelte';

  let { result: attempt, onclose }: Correcting<Attempt | Entry> = $props();
  const table = useTwinDice();

  const draft = keepDraft(
    () => `ruling.${attempt.id}`,
    () => ({ ...twin((kind) => attempt[kind].row.name), harder: attempt.harder, confirmed: 0 }),
    { unkept: ['confirmed'] },
  );
  const ruling = draft.fields;
  const character = $derived(table.play.characters[attempt.who.id]);

  /** One row for each name: the one that was used, or else the first. */
  function choices(kind: Kind) {
    const used = attempt[kind].row;
    const rows = [...((character && rowsOf(table, character)?.[kind]) ?? []), used];
    return rows
      .filter((row) => row === rows.find(({ name }) => name === row.name))
      .map((row) => (row.name === used.name ? used : row));
  }

  const rows = $derived(
    twin((kind) => choices(kind).find(({ name }) => name === ruling[kind]) ?? attempt[kind].row),
  );
  const reread = $derived(ruledOn(attempt, rows, ruling.harder));
  const entry = $derived(attempt.kind === 'entry' && attempt.reading ? attempt : undefined);
  const isBack = $derived(entry && goesBack(table.play, entry));
  const blow = $derived(entry && blowOfRereading(table.play, entry, reread as Entry));

  const submit = () => table.attempt({ type: 'rereadResult', result: attempt.id, ...ruling });
</script>

<CorrectionDialog
  result={attempt}
  title="Correct {attempt.who.name}'s attempt"
  {draft}
  {submit}
  {onclose}
>
  {#each KINDS.filter((kind) => attempt[kind].count) as kind (kind)}
    <Choice
      label={capitalised(kind)}
      options={choices(kind).map((row) => rowOption(table.setup, row))}
      bind:value={ruling[kind]}
    />
  {/each}
  {#if attempt.action.count + attempt.approach.count > 2}
    <Switch label="The extra dice make it harder" bind:on={ruling.harder} />
  {/if}
  <ResultCard result={reread} />
  {#if entry?.reading?.kind === 'read' || isBack}
    <p class="small muted">
      {isBack
        ? 'Any harm that it did is taken back, and the list goes back to it.'
        : 'If the outcome changes, its harm is taken back and the usual harm is rolled.'}
    </p>
  {/if}
  {#if blow}<RiskSwitch {blow} bind:confirmed={ruling.confirmed} />{/if}
</CorrectionDialog>
