<!-- Taking things out of the table, and bringing characters in. -->
<script lang="ts">
  import { CHARACTER_FILE, readFile, tooLarge, WIRE_LIMITS } from '@riposte/protocol';
  import { tick } from 'svelte';
  import { trying } from '$lib/api.ts';
  import { sheetsAt } from '$lib/belongings/things.ts';
  import { recentHistory, withoutSecrets, type HistoryLine } from '$lib/belongings/history.ts';
  import Switch from '$lib/forms/Switch.svelte';
  import { systemNamed } from '$lib/systems/registry.ts';
  import { download } from '$lib/browser/download.ts';
  import FileButton from '$lib/forms/FileButton.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { namedOptions } from '$lib/forms/option.ts';
  import Toggles from '$lib/forms/Toggles.svelte';
  import { useTable } from './live-table.svelte.ts';
  import PrintedSheets from '../cast/PrintedSheets.svelte';
  import TableDialog from './TableDialog.svelte';

  const table = useTable();
  const own = $derived(table.cast.filter(({ id }) => table.mayActFor(id)));
  let chosen = $state(
    table.cast
      .filter(({ id }) => table.mayActFor(id) && table.campaign.players[id])
      .map(({ id }) => id),
  );
  let imported = $state(false);

  // The narrator's copy of a sheet may well be meant for someone else.
  let withSecrets = $state(!table.isNarrator);
  let histories = $state.raw<Record<string, HistoryLine[]>>({});
  let trouble = $state<string>();

  /** Only player characters take their history along. A sheet is still worth having without it. */
  async function fetchHistories() {
    const ids = own
      .filter(({ id, role }) => role === 'player' && chosen.includes(id))
      .map(({ id }) => id);
    const fetched: typeof histories = {};
    trouble = await trying(async () => {
      for (const id of ids) fetched[id] = await recentHistory(table, id, withSecrets);
    });
    histories = fetched;
  }

  async function printSheets() {
    await fetchHistories();
    await tick();
    print();
  }

  async function exportSheets() {
    await fetchHistories();
    const sheets = chosen.flatMap((id) =>
      sheetsAt(table, [id]).map((sheet) => ({
        ...(withSecrets ? sheet : withoutSecrets(sheet)),
        history: histories[id],
      })),
    );
    const file = { ...CHARACTER_FILE, system: table.systemId, sheets };
    download(
      `${sheets.length === 1 ? sheets[0]?.name : 'Characters'}.json`,
      new Blob([JSON.stringify(file, null, 2)], { type: 'application/json' }),
    );
  }

  async function importSheets(file: File) {
    imported = false;
    // Indentation makes a file several times the size of the message that it becomes.
    const limit = 32 * WIRE_LIMITS.messageBytes;
    if (file.size > limit) return tooLarge(limit);
    let contents: Record<string, unknown> = {};
    const problem =
      (await trying(
        async () => (contents = readFile(new Uint8Array(await file.arrayBuffer()), CHARACTER_FILE)),
      )) ??
      (contents.system === table.systemId
        ? await table.attempt({ type: 'bringInSheets', sheets: contents.sheets as unknown[] })
        : `Those are not ${systemNamed(table.systemId).name} characters.`);
    imported = !problem;
    return problem;
  }
</script>

<a class="button" href={table.api.exportAddress(table.id)} download rel="external">
  Export the campaign
</a>
<a class="button" href={table.api.storyAddress(table.id)} download rel="external">
  Story as Markdown
</a>
<Opener disabled={!own.length && !table.isNarrator}>
  Sheets and printing
  {#snippet dialog(onclose)}
    <TableDialog title="Sheets" {onclose}>
      {#if own.length}
        <Toggles label="Characters" options={namedOptions(own)} bind:values={chosen} />
        <Switch
          label="With hidden things"
          bind:on={() => withSecrets, (on) => ([withSecrets, histories] = [on, {}])}
        />
        {#if trouble}<p class="problem" role="alert">The history is left out. {trouble}</p>{/if}
        <div class="split">
          <button disabled={!chosen.length} onclick={printSheets}>Print</button>
          <button disabled={!chosen.length} onclick={exportSheets}>Export as JSON</button>
        </div>
      {/if}
      {#if table.isNarrator}
        <FileButton
          label="Import characters"
          accept=".json,application/json"
          onchoose={importSheets}
        />
        <p class={['small', imported ? 'good' : 'muted']} role="status">
          {imported ? 'Imported. ' : ''}You run imported characters until you hand them to a player
          from their sheet.
        </p>
      {:else}
        <p class="small muted">
          To bring a character from another table, give its file to the narrator.
        </p>
      {/if}
      <PrintedSheets
        characters={own.filter(({ id }) => chosen.includes(id))}
        {withSecrets}
        {histories}
      />
    </TableDialog>
  {/snippet}
</Opener>
