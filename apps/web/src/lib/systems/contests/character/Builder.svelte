<script lang="ts">
  import type { ContestsCommand } from '@riposte/engine/systems/contests';
  import { TableDialog } from '$lib';
  import NewCharacterForm from '$lib/cast/NewCharacterForm.svelte';
  import { Send, useContests } from '../table.ts';
  import KitFields from './KitFields.svelte';
  import SplitChoice from './SplitChoice.svelte';

  let { name, onclose, ondone }: { name: string; onclose(): void; ondone?(): void } = $props();
  const table = useContests();

  const totals = $derived(table.play.totals[table.seat]);
  let attributes = $state({ brawn: 3, agility: 3, wisdom: 3, charm: 3 });
  let kit = $state({ weapons: [] as string[], armour: 2 });

  function command(name: string): ContestsCommand {
    return { type: 'makeCharacter', name, attributes, ...kit };
  }
</script>

<TableDialog title="Make a character" {onclose}>
  {#if totals}
    <NewCharacterForm {name} {command} ondone={ondone ?? onclose}>
      {#key totals.attempt}
        <SplitChoice pair={['brawn', 'agility']} total={totals.physical} bind:attributes />
        <SplitChoice pair={['wisdom', 'charm']} total={totals.mental} bind:attributes />
      {/key}
      <KitFields {attributes} bind:kit />
      <Send class="quiet" command={{ type: 'rollTotals' }}>Start over (everyone sees it)</Send>
    </NewCharacterForm>
  {:else}
    <p>
      You roll 2d6 for your body and 2d6 for your mind, and split each total between two attributes.
      A total of 4 or less is rolled again.
    </p>
    <Send primary large command={{ type: 'rollTotals' }}>Roll the dice</Send>
  {/if}
</TableDialog>
