<script lang="ts">
  import { untrack } from 'svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import KitFields from './KitFields.svelte';
  import SplitChoice from './SplitChoice.svelte';
  import { useContests } from '../table.ts';

  let props: { name: string; onclose(): void; ondone?(): void } = $props();
  const table = useContests();

  const totals = $derived(table.play.totals[table.seat]);
  let name = $state(untrack(() => props.name));
  let body = $state<[number, number]>([3, 3]);
  let mind = $state<[number, number]>([3, 3]);
  let weapons = $state<string[]>([]);
  let armour = $state(2);
  const attributes = $derived({
    brawn: body[0],
    agility: body[1],
    wisdom: mind[0],
    charm: mind[1],
  });

  const roll = () => table.send({ type: 'rollTotals' });

  async function submit() {
    const { ondone } = props;
    const problem = await table.attempt({
      type: 'makeCharacter',
      name,
      attributes,
      weapons,
      armour,
    });
    if (!problem) ondone?.();
    return problem;
  }
</script>

{#if totals}
  <FormDialog title="Make a character" action="Take my place" {submit} onclose={props.onclose}>
    <TextField label="Name" bind:value={name} />
    {#key totals.attempt}
      <SplitChoice pair={['brawn', 'agility']} total={totals.physical} bind:split={body} />
      <SplitChoice pair={['wisdom', 'charm']} total={totals.mental} bind:split={mind} />
    {/key}
    <KitFields {attributes} bind:weapons bind:armour />
    <button type="button" class="quiet" onclick={roll}>Start over (everyone sees it)</button>
  </FormDialog>
{:else}
  <TableDialog title="Make a character" onclose={props.onclose}>
    <p>
      You roll 2d6 for your body and 2d6 for your mind, and split each total between two attributes.
      A total of 4 or less is rolled again.
    </p>
    <button class="primary large" onclick={roll}>Roll the dice</button>
  </TableDialog>
{/if}
