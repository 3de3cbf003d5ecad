<!-- A neutral's sheet, which only the narrator sees, and a roll with it behind the screen. -->
<script lang="ts">
  import { known, type Met } from '@riposte/engine';
  import { untrack } from 'svelte';
  import { Choice, keepDraft, Switch } from '$lib';
  import Form from '$lib/forms/Form.svelte';
  import { namedOptions, NOBODY, plainOptions } from '$lib/forms/option.ts';
  import Select from '$lib/forms/Select.svelte';
  import { Job, viewForJobs } from '$lib/narrating/job.svelte.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import { closeDialogs } from '$lib/ui/Dialog.svelte';
  import { dossierOf } from '../entries.ts';

  let { entry, onclose }: { entry: Met; onclose(): void } = $props();
  const table = useTable();
  const job = new Job('trials');
  const play = $derived(table.play.characters);
  // The table's own setting gives them their numbers, and comes with the prep.
  const setting = $derived(table.view.documents.narrator?.ownSetting);
  if (table.campaign.setting?.revision) table.open('prep');
  $effect(() => {
    void [play, setting];
    untrack(() =>
      job.run(table.systemId, viewForJobs(table.view), entry, dossierOf(table, entry.id)),
    );
  });

  const draft = keepDraft(
    () => `trial.${entry.id}`,
    () => ({ trial: '', rival: undefined as string | undefined, score: '', tell: true }),
  );
  const { fields } = draft;
  const rivals = $derived(
    table.cast.filter(
      (one) => job.result?.rivals[one.id] && one.role !== 'hazard' && !table.isOut(one),
    ),
  );
  const scores = $derived(job.result?.rivals[fields.rival ?? ''] ?? []);
  const trials = $derived((scores.length ? job.result?.opposed : job.result?.alone) ?? []);

  const chosen = (names: string[], name: string) => (names.includes(name) ? name : known(names[0]));

  async function submit() {
    const { rival: character, tell } = fields;
    const against =
      character && scores.length ? { character, score: chosen(scores, fields.score) } : undefined;
    const trial = chosen(trials, fields.trial);
    const problem = await table.attempt({
      type: 'rollForNeutral',
      entry: entry.id,
      trial,
      against,
      tell,
    });
    if (problem) return problem;
    // The result is in the story, which a phone shows only on its own tab.
    table.tab = 'story';
    closeDialogs();
  }
</script>

<TableDialog title="Roll for {entry.name}" {onclose}>
  {#if job.result}
    <p class="sheet card small"><span>Their sheet, for you alone</span>{job.result.summary}</p>
    <Form action="Roll behind the screen" {draft} {submit}>
      {#if rivals.length}
        <Choice
          label="Against"
          options={[NOBODY, ...namedOptions(rivals)]}
          bind:value={fields.rival}
        />
      {/if}
      {#if trials.length > 1}
        <Select
          label="{entry.name} rolls"
          options={plainOptions(trials)}
          bind:value={() => chosen(trials, fields.trial), (name) => (fields.trial = name)}
        />
      {/if}
      {#if scores.length > 1}
        <Select
          label="{play[fields.rival ?? '']?.name} rolls"
          options={plainOptions(scores)}
          bind:value={() => chosen(scores, fields.score), (name) => (fields.score = name)}
        />
      {/if}
      <Switch
        label="Tell the table how it went"
        hint="They never see the dice or the numbers."
        bind:on={fields.tell}
      />
    </Form>
  {:else}
    <p class={job.problem ? 'problem' : 'muted'} role="status">
      {job.problem ?? 'Making their sheet…'}
    </p>
  {/if}
</TableDialog>

<style>
  .sheet {
    display: grid;
    background: var(--friend-ground);
  }
  span {
    color: var(--friend);
  }
</style>
