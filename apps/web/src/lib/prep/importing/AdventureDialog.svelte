<!-- Reads the files once to show what was found, and a second time to keep it. -->
<script lang="ts">
  import { listed } from '@riposte/engine';
  import type { AdventureProblem, AdventureReport } from '@riposte/protocol';
  import { onDestroy, untrack } from 'svelte';
  import { trying } from '$lib/api.ts';
  import Form from '$lib/forms/Form.svelte';
  import Switch from '$lib/forms/Switch.svelte';
  import LongList from '$lib/journal/LongList.svelte';
  import ProgressBar from '$lib/progress/ProgressBar.svelte';
  import { sendWithProgress, type Progress } from '$lib/progress/sending.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import { counted } from '$lib/ui/text.ts';
  import { contentsInWords } from '../pieces/people.ts';
  import Chooser from './Chooser.svelte';
  import { packed, type Chosen } from './files.ts';
  import Found from './Found.svelte';
  import Ready from './Ready.svelte';
  import { isUntouched } from './untouched.ts';

  interface Props {
    chosen?: Chosen[] | Promise<Chosen[]>;
    onimport(title: string): void;
    onclose(): void;
  }
  let { chosen = $bindable(), onimport, onclose }: Props = $props();
  const table = useTable();

  let found = $state.raw<{ file: File; report: AdventureReport }>();
  /** Those that only showed once the pictures were opened. */
  let late = $state.raw<AdventureProblem[]>();
  let progress = $state.raw<Progress>();
  let problem = $state<string>();
  let takesSetting = $state(isUntouched(table));
  let previewing: AbortController | undefined;
  let isOpen = true;
  onDestroy(() => ((isOpen = false), previewing?.abort()));

  async function send(file: File, signal?: AbortSignal) {
    const onprogress = (now?: Progress) => void (signal?.aborted || (progress = now));
    const querystring = {
      name: file.name.slice(-200),
      preview: `${Boolean(signal)}`,
      setting: `${takesSetting}`,
    } as const;
    const address = table.api.address('importAdventure', { id: table.id, querystring });
    return sendWithProgress<AdventureReport>(address, { body: file, signal, onprogress });
  }

  async function preview(given: NonNullable<Props['chosen']>) {
    previewing?.abort();
    const { signal } = (previewing = new AbortController());
    [found, late, problem, progress] = [
      undefined,
      undefined,
      undefined,
      { step: 'sending', done: 0, total: 0 },
    ];
    const refusal = await trying(async () => {
      const file = await packed(await given);
      found = { file, report: await send(file, signal) };
    }).catch(() => 'Those files could not be read. Choose them again.');
    if (!signal.aborted) [problem, progress] = [refusal, undefined];
  }
  $effect(() => {
    const given = chosen;
    if (given) untrack(() => void preview(given));
  });

  async function keep({ file, report: before }: NonNullable<typeof found>) {
    const refusal = await trying(async () => {
      const { title, problems } = await send(file);
      if (!isOpen) table.notice = { text: `${title} is in your prep.`, isGood: true };
      if (problems.length > before.problems.length) late = problems.slice(before.problems.length);
      else if (isOpen) onclose();
      onimport(title);
    });
    if (refusal && !isOpen) table.notice = { text: refusal };
    return refusal;
  }
</script>

{#snippet mistakes(problems: AdventureProblem[], heading: string)}
  <div class="mistakes card stack tight" role="group" aria-label="Mistakes">
    <strong class="small">{heading}</strong>
    <LongList items={problems.map((one, at) => ({ ...one, id: `${at}` }))} more="More mistakes">
      {#snippet each({ file, line, message })}
        <p class="small"><span class="bad"><bdi>{file}</bdi>, line {line}:</span> {message}</p>
      {/snippet}
    </LongList>
  </div>
{/snippet}

<TableDialog title="Import an adventure" {onclose}>
  {#if progress}<ProgressBar {progress} />{/if}
  {#if late}
    {@render mistakes(late, 'It is in your prep, without these pictures')}
    <button class="primary large" onclick={onclose}>Done</button>
  {:else if found}
    {const ready = $derived(found)}
    {const { title, introduction, scenes, problems, offers, removed = [] } = $derived(ready.report)}
    {const isAgain = $derived(introduction.change !== 'new')}
    {const hasIntroduction = $derived(
      Object.entries(introduction).some(
        ([key, part]) => !['title', 'file', 'change'].includes(key) && part?.length,
      ),
    )}
    {const all = $derived([...(hasIntroduction ? [introduction] : []), ...scenes])}
    {const people = $derived(all.flatMap(({ characters }) => characters))}
    <div hidden={Boolean(progress)}>
      <Form draft={null} action={isAgain ? 'Update the prep' : 'Import'} submit={() => keep(ready)}>
        <div class="lines">
          <p class="name told" dir="auto">{title}</p>
          <p class="small muted">
            {contentsInWords(scenes.length, people)}. Nothing is stored yet.
          </p>
        </div>
        {#if problems.length}
          {@render mistakes(
            problems,
            `${counted(problems.length, 'mistake')}. The rest still imports.`,
          )}
        {/if}
        {#if offers && !offers.isInUse}
          <Switch
            label="Switch to its setting: {offers.name}"
            hint="The table takes its words, lists and look. Characters keep all that they hold."
            bind:on={takesSetting}
          />
        {/if}
        {#if isAgain}
          <p class="small">
            This updates the adventure of the same name. What has been played stays.
            {#if removed.length}
              <span class="bad">
                No longer in the files, and so leaving your prep: {listed(
                  removed.length > 8
                    ? [...removed.slice(0, 7), `${removed.length - 7} more`]
                    : removed,
                )}.
              </span>
            {/if}
          </p>
        {/if}
        <h3 class="eyebrow">What players will read, when you show it</h3>
        <LongList items={all.map((scene, at) => ({ scene, id: `${at}` }))} more="Later scenes">
          {#snippet each({ scene })}<Found {scene} showsChange={isAgain} />{/snippet}
        </LongList>
      </Form>
    </div>
  {:else if !progress}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <Chooser onchoose={(files) => (chosen = files)} />
    {#if !problem}
      <h3 class="eyebrow">Or run one of ours</h3>
      <Ready onimport={(title) => (onimport(title), onclose())} />
    {/if}
  {/if}
</TableDialog>

<style>
  .name {
    font-size: 1.5rem;
    font-weight: 600;
  }
  .mistakes {
    background: var(--foe-ground);
  }
</style>
