<!-- Another target, or other harm than the usual. -->
<script lang="ts">
  import {
    fightersNow,
    HARM,
    OUTCOME_WORDS,
    usualHarm,
    type Entry,
  } from '@riposte/engine/systems/twin-dice';
  import { untrack } from 'svelte';
  import { Choice, FormDialog, namedOptions } from '$lib';
  import HarmFields from '../harm/HarmFields.svelte';
  import { useTwinDice } from '../table.ts';

  let { prompt, entry, onclose }: { prompt: string; entry: Entry; onclose(): void } = $props();
  const table = useTwinDice();

  const usual = untrack(() => usualHarm(entry));
  let target = $state(untrack(() => entry.target?.id));
  let harm = $state({ wounds: usual.action, stress: usual.approach, confirmed: false });

  const fighters = $derived(fightersNow(table.play));
  const { least, most } = $derived(HARM[entry.outcome]);
</script>

<FormDialog
  title="{entry.who.name}'s attempt"
  action="Apply"
  submit={() => table.attempt({ type: 'readAttempt', prompt, target, ...harm })}
  {onclose}
>
  <Choice label="Target" options={namedOptions(fighters)} bind:value={target} />
  <p class="small muted">
    {OUTCOME_WORDS[entry.outcome].name}: {least} to {most} wounds and stress in all.
  </p>
  <HarmFields target={fighters.find(({ id }) => id === target)} {most} bind:harm />
</FormDialog>
