<script lang="ts">
  import { known } from '@riposte/engine';
  import { isAdvised, splitsOf, type ContestsCommand } from '@riposte/engine/systems/contests';
  import { Confirm, keepDraft, TableDialog } from '$lib';
  import NewCharacterForm from '$lib/cast/NewCharacterForm.svelte';
  import { Send, useContests } from '../table.ts';
  import KitFields from './KitFields.svelte';
  import SplitChoice from './SplitChoice.svelte';

  let { name, onclose, ondone }: { name: string; onclose(): void; ondone?(): void } = $props();
  const table = useContests();

  const totals = $derived(table.play.totals[table.seat]);
  const draft = keepDraft('builder', () => ({
    body: '',
    mind: '',
    kit: { weapons: [] as string[], spells: [] as string[], armour: 2 },
  }));
  const { fields } = draft;
  const attributes = $derived.by(() => {
    const [brawn, agility] = splitOf(known(totals).physical, fields.body);
    const [wisdom, charm] = splitOf(known(totals).mental, fields.mind);
    return { brawn, agility, wisdom, charm };
  });

  /** The split that was chosen, if it is still one of this total. Otherwise a wise one. */
  function splitOf(total: number, chosen: string) {
    const splits = splitsOf(total);
    const usual = splits.slice(Math.floor(splits.length / 2)).find(isAdvised);
    return splits.find((split) => split.join() === chosen) ?? known(usual);
  }

  function command(name: string): ContestsCommand {
    return { type: 'makeCharacter', name, attributes, ...fields.kit };
  }
</script>

<TableDialog title="Make a character" {onclose}>
  {#if totals}
    <NewCharacterForm {name} {draft} {command} ondone={ondone ?? onclose}>
      <SplitChoice
        pair={['brawn', 'agility']}
        total={totals.physical}
        {attributes}
        bind:chosen={fields.body}
      />
      <SplitChoice
        pair={['wisdom', 'charm']}
        total={totals.mental}
        {attributes}
        bind:chosen={fields.mind}
      />
      <KitFields {attributes} bind:kit={fields.kit} />
      <Confirm
        label="Start over"
        question="Roll again?"
        onconfirm={() => table.send({ type: 'rollTotals' })}
      >
        You give up this {totals.physical} and {totals.mental}, and everyone sees it.
      </Confirm>
    </NewCharacterForm>
  {:else}
    <p>
      You roll 2d6 for your body and 2d6 for your mind, and split each total between two attributes.
      A total of 4 or less is rolled again.
    </p>
    <Send primary large command={{ type: 'rollTotals' }}>Roll the dice</Send>
  {/if}
</TableDialog>
