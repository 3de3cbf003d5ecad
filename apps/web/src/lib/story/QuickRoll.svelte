<!-- Dice by tapping, for someone who would rather not type /roll. -->
<script lang="ts">
  import { listed } from '@riposte/engine';
  import { Button, FormDialog, isolated, keepDraft, TextField } from '$lib';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Die from '$lib/ui/Die.svelte';
  import { speakingAt } from './speaking.svelte.ts';

  const KINDS = [4, 6, 8, 10, 12, 20];
  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  const speaking = speakingAt(table);
  const draft = keepDraft('quickRoll', () => ({ notation: '' }));
  const { fields } = draft;
  const to = $derived(speaking.voice.value.to);
  const names = $derived(to?.map((seat) => table.campaign.seats[seat]?.name ?? ''));

  function add(sides: number) {
    const terms = fields.notation.split('+').map((term) => term.trim());
    const index = terms.findIndex((term) => term.replace(/^\d*/, '') === `d${sides}`);
    if (index < 0) terms.push(`d${sides}`);
    else terms[index] = `${(parseInt(terms[index] ?? '') || 1) + 1}d${sides}`;
    fields.notation = terms.filter(Boolean).join(' + ');
  }
</script>

<FormDialog
  title="Roll some dice"
  action="Roll them"
  {draft}
  submit={async () =>
    fields.notation.trim()
      ? table.attempt({ type: 'rollNotation', ...fields, to, as: speaking.speaker?.id })
      : 'Tap a die first.'}
  {onclose}
>
  <div class="dice">
    {#each KINDS as sides (sides)}
      <Button repeats class="icon" aria-label="Add a d{sides}" onclick={() => add(sides)}>
        <Die {sides} />
      </Button>
    {/each}
  </div>
  <TextField label="Tap dice, or write a roll such as 2d6 + 1" bind:value={fields.notation} />
  <p class="small muted">
    {names ? isolated(`Only ${listed(['you', ...names])}`) : 'Everyone'} will see the result.
  </p>
</FormDialog>

<style>
  .dice {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    grid-auto-rows: 3.5rem;
    gap: 0.3rem;
  }
</style>
