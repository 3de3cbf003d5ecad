<!-- The whole of a setting as text, with numbered lines for its mistakes to name. -->
<script lang="ts">
  import { settingTag } from '@riposte/engine';
  import { untrack } from 'svelte';
  import { trying } from '$lib/api.ts';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import Form from '$lib/forms/Form.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  let { yaml, seen, onclose }: { yaml: string; seen: string; onclose(): void } = $props();
  const table = useTable();
  const draft = keepDraft(
    () => `setting.yaml.${seen}`,
    () => ({ yaml }),
  );
  let known = untrack(() => seen);
  let sheet: HTMLElement;

  const count = $derived(draft.fields.yaml.split('\n').length);
  const linesIn = (problem = '') =>
    [...problem.matchAll(/^Line (\d+)/gm)].map(([, line]) => Number(line));
  const faulty = $derived(linesIn(draft.problem));

  async function submit() {
    if (draft.fields.yaml === yaml) return void onclose();
    const [file, tag] = [new Blob([draft.fields.yaml]), known];
    const problem = await trying(() => table.api.importSetting(table.id, file, tag));
    if (!problem) return void onclose();
    const [line] = linesIn(problem);
    if (line) sheet.scrollTo(0, (sheet.scrollHeight * (line - 4)) / (count + 1));
    if (line || known === settingTag(table.campaign)) return problem;
    known = settingTag(table.campaign);
    return `${problem} Save again to replace it with this.`;
  }
</script>

<div class="editor">
  <Form {draft} action="Save" {submit}>
    <div class="sheet" dir="ltr" bind:this={sheet}>
      <div class="numbers" aria-hidden="true">
        {#each { length: count }, at (at)}<div class={{ faulty: faulty.includes(at + 1) }}>
            {at + 1}
          </div>{/each}
      </div>
      <textarea
        aria-label="The setting, as YAML"
        rows={count + 1}
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        bind:value={draft.fields.yaml}></textarea>
    </div>
  </Form>
</div>

<style>
  :global(dialog):has(.editor) {
    --dialog-width: 60rem;
  }
  .editor :global(.problem) {
    max-height: 7rem;
    overflow: auto;
    white-space: pre-line;
  }
  .sheet {
    display: flex;
    align-items: start;
    height: 52dvh;
    overflow-y: auto;
    border: 1px solid var(--control-hover);
    border-radius: 0.5rem;
    font:
      0.85rem/20px ui-monospace,
      monospace;
  }
  .sheet:focus-within {
    border-color: var(--decision-text);
  }
  .numbers {
    flex: none;
    color: var(--muted);
    text-align: end;
  }
  .numbers div {
    padding-inline: 0.5rem;
  }
  .faulty {
    background: var(--foe-ground);
    color: var(--foe);
    font-weight: 700;
  }
  textarea {
    flex: 1;
    min-width: 0;
    max-height: none;
    padding: 0 0.5rem;
    overflow-y: hidden;
    border: 0;
    border-radius: 0;
    outline: 0;
    font: inherit;
    white-space: pre;
    resize: none;
    field-sizing: fixed;
  }
</style>
