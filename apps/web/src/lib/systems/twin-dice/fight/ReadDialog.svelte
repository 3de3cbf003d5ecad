<!-- Another target, or other harm than the usual. -->
<script lang="ts">
  import {
    fightersNow,
    HARM,
    isHarmful,
    OUTCOME_WORDS,
    usualHarm,
    type Entry,
  } from '@riposte/engine/systems/twin-dice';
  import { Choice, FormDialog, keepDraft, namedOptions } from '$lib';
  import HarmFields from '../harm/HarmFields.svelte';
  import { useTwinDice } from '../table.ts';

  let { prompt, entry, onclose }: { prompt: string; entry: Entry; onclose(): void } = $props();
  const table = useTwinDice();

  const draft = keepDraft(
    () => `read.${entry.id}`,
    () => {
      const { action: wounds, approach: stress } = usualHarm(entry);
      return { target: entry.target?.id, wounds, stress, confirmed: 0 };
    },
    { unkept: ['confirmed'] },
  );
  const { fields } = draft;

  const fighters = $derived(fightersNow(table.play));
  const target = $derived(fighters.find(({ id }) => id === fields.target));
  const { least, most } = $derived(HARM[entry.outcome]);
</script>

<FormDialog
  title="{entry.who.name}'s attempt"
  action="Apply"
  {draft}
  submit={() =>
    table.attempt({ type: 'readAttempt', prompt, ...(target ? fields : { wounds: 0 }) })}
  {onclose}
>
  <Choice label="Target" options={namedOptions(fighters)} bind:value={fields.target} />
  {#if target}
    <p class="small muted">
      {OUTCOME_WORDS[entry.outcome].name}: {least} to {most}
      {table.say('wounds and stress')} in all.
    </p>
    <HarmFields {target} least={isHarmful(entry) ? least : 0} {most} bind:harm={draft.fields} />
  {:else}
    <p class="small muted">With no target it does no harm.</p>
  {/if}
</FormDialog>
