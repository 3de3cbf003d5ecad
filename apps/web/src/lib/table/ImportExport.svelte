<!-- Taking things out of the table, and bringing characters in. -->
<script lang="ts">
  import { CHARACTER_FILE, readFile, tooLarge, WIRE_LIMITS } from '@riposte/protocol';
  import { trying } from '$lib/api.ts';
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

  function exportSheets() {
    const sheets = table.sheetsOf(chosen);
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
        <div class="split">
          <button disabled={!chosen.length} onclick={() => print()}>Print</button>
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
      <PrintedSheets characters={own.filter(({ id }) => chosen.includes(id))} />
    </TableDialog>
  {/snippet}
</Opener>
