<!-- Each of the rules' words, with what this table says for it. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import type { WordGroup } from '@riposte/engine/setting';
  import { trying } from '$lib/api.ts';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  let { name, groups, onclose }: { name: string; groups: WordGroup[]; onclose(): void } = $props();
  const table = useTable();

  const ours = $derived<Record<string, string>>(
    Object.assign({}, ...groups.map(({ words }) => words)),
  );
  const draft = keepDraft('setting.words', (): Record<string, string> => ({
    ...ours,
    ...table.setup.words,
    name,
  }));
  const isPhrase = (key: string) => / (uses|story)$/.test(key);
  const labelOf = (key: string) =>
    capitalised(
      key
        .replace(/ label$/, ': button')
        .replace(/ story$/, ': in the story')
        .replace(/ uses$/, ' is for'),
    );

  async function submit({ name, ...edits }: Partial<Record<string, string>>) {
    const words = Object.entries(edits).map(([key, typed]) => [key, typed?.trim() || ours[key]]);
    if (name === undefined && !words.length) return undefined;
    return trying(() =>
      table.api.rewordSetting(table.id, { name, words: Object.fromEntries(words) }),
    );
  }
</script>

{#snippet field(key: string, label: string)}
  <TextField
    {label}
    placeholder={ours[key]}
    bind:value={() => draft.fields[key] ?? '', (typed) => (draft.fields[key] = typed)}
  />
{/snippet}

<FormDialog title="Edit the words" action="Save" {draft} {submit} {onclose}>
  {@render field('name', "The setting's name")}
  <p class="small muted">
    Write each word as it stands in mid-sentence. An empty box goes back to the rules' word.
  </p>
  {#each groups as { title, words }, at (title)}
    <details open={!at}>
      <summary>{title}</summary>
      <div class="words">
        {#each Object.keys(words) as key (key)}
          <div class={{ wide: isPhrase(key) }}>{@render field(key, labelOf(key))}</div>
        {/each}
      </div>
    </details>
  {/each}
</FormDialog>

<style>
  summary {
    padding-block: 0.6rem;
    font-weight: 600;
    cursor: pointer;
  }
  .words {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 0.6rem;
    align-items: end;
  }
  .wide {
    grid-column: span 2;
  }
</style>
