<!-- Who takes part in a fight, and how it is likely to go. -->
<script lang="ts">
  import { fightTitle, idsOf, usualLineUp, type Command, type Shapes } from '@riposte/engine';
  import { Button, FormDialog, keepDraft, namedOptions, TextField, Toggles } from '$lib';
  import AutopilotSwitch from '$lib/autopilot/AutopilotSwitch.svelte';
  import AddNpcsButton from '$lib/cast/AddNpcsButton.svelte';
  import Forecast from '$lib/narrating/Forecast.svelte';
  import { tableOf } from '../table/live-table.svelte.ts';

  interface Props {
    title: string;
    /** How its rounds go. */
    hint?: string;
    onclose(): void;
  }
  let { hint, ...dialog }: Props = $props();
  const table = tableOf<Shapes, Command>()();

  const usual = usualLineUp(table);
  const away = table.cast.filter((one) => !table.isOut(one) && !usual.includes(one));
  // It keeps those left out, so that anyone who arrives meanwhile is in.
  const draft = keepDraft('fight', () => ({ title: '', leftOut: idsOf(away) }));
  const { fields } = draft;
  const { title, leftOut } = $derived(fields);
  const usualTitle = $derived(fightTitle({ title: table.campaign.scene?.title ?? '' }));
  const candidates = $derived(table.cast.filter((one) => !table.isOut(one)));
  const allBut = (ids: string[]) => idsOf(candidates).filter((id) => !ids.includes(id));
  const command = () => ({ type: 'startFight', title, characters: allBut(leftOut) });
</script>

<FormDialog {...dialog} {draft} action="Begin round 1" submit={() => table.attempt(command())}>
  <Toggles
    label="Who fights"
    options={namedOptions(candidates)}
    bind:values={() => allBut(leftOut), (ids) => (fields.leftOut = allBut(ids))}
  />
  <div class="split">
    <Button onclick={() => (fields.leftOut = leftOut.length ? [] : allBut([]))}>
      {leftOut.length ? 'Everyone' : 'Nobody'}
    </Button>
    <AddNpcsButton />
  </div>
  <AutopilotSwitch
    label="Foes on autopilot"
    hint="It also keeps the rounds going, and deals harm without asking you."
    characters={candidates.filter(
      ({ id, role }) => role === 'foe' && table.runs(id) && !leftOut.includes(id),
    )}
  />
  <Forecast opening={command} />
  <TextField label="Title (optional)" placeholder={usualTitle} bind:value={fields.title} />
  {#if hint}<p class="muted">{hint}</p>{/if}
</FormDialog>
