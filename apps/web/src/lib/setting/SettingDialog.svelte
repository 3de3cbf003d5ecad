<!-- The narrator switches, edits, exports and imports the table's setting. -->
<script lang="ts">
  import { trying } from '$lib/api.ts';
  import FileButton from '$lib/forms/FileButton.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import Lists from './Lists.svelte';
  import SettingPicker from './SettingPicker.svelte';
  import WordsDialog from './WordsDialog.svelte';
  import YamlDialog from './YamlDialog.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  const { setting } = $derived(table.campaign);
  const chosen = $derived(setting?.revision ? 'own' : (setting?.id ?? 'fantasy'));

  async function take(file: File) {
    const problem = await trying(() => table.api.importSetting(table.id, file));
    if (!problem) table.notice = { text: 'The setting is imported.', isGood: true };
    return problem;
  }
</script>

<TableDialog title="The setting" {onclose}>
  <Lists>
    {#snippet children({ tag, narrating })}
      {#if narrating}
        {const {
          own,
          words,
          setting: { name },
        } = $derived(narrating)}
        <SettingPicker
          other={own && { id: 'own' as const, name: `${own.name} (yours)`, look: own.look }}
          bind:value={() => chosen, (setting) => table.send({ type: 'chooseSetting', setting })}
        />
        <p class="small">
          A setting gives the table its words, lists, foes and look, and changes no rule. Characters
          keep all that they hold when you switch.
        </p>
        <div class="tiles pairs">
          <Opener opens={WordsDialog} props={{ name, groups: words }}>Edit the words</Opener>
          <Opener opens={YamlDialog} props={{ tag }}>Edit as YAML</Opener>
        </div>
        <a class="button" rel="external" href={table.api.settingAddress(table.id)} download>
          Export the setting
        </a>
        <div class="mistakes">
          <FileButton label="Import a setting" accept=".yaml,.yml" onchoose={take} />
        </div>
        {#if own}
          <p class="small muted">
            A table has one setting of its own. Importing{chosen === 'own'
              ? ''
              : ` one, or editing ${name},`}
            replaces <bdi>{own.name}</bdi> (yours), so export that first to keep it.
          </p>
        {/if}
      {/if}
    {/snippet}
  </Lists>
</TableDialog>

<style>
  .mistakes :global(.problem) {
    white-space: pre-line;
  }
</style>
