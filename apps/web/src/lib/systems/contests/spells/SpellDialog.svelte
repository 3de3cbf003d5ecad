<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { SCHOOLS, SPELL_EFFECTS, WORKINGS } from '@riposte/engine/systems/contests';
  import type { School, Spell } from '@riposte/engine/systems/contests';
  import { Choice, Confirm, FormDialog, keepDraft, TextField } from '$lib';
  import { useContests } from '../table.ts';
  import { doingOf } from './facts.ts';

  let { spell, onclose }: { spell?: Spell; onclose(): void } = $props();
  const table = useContests();

  const BLANK: Spell = { id: '', name: '', text: '', school: 'scholastic', effect: 'harm' };
  const { id, ...listed } = $derived(spell ?? BLANK);
  const draft = keepDraft(
    () => `spell.${id}`,
    () => listed,
  );
  const { fields } = draft;

  const schools = Object.entries(SCHOOLS).map(([value, attribute]) => ({
    value: value as School,
    label: table.say(capitalised(value)),
    hint: table.say(capitalised(attribute)),
  }));
  const effects = SPELL_EFFECTS.map((value) => ({ value, label: table.say(capitalised(value)) }));
  const { die, cost } = $derived(WORKINGS[fields.effect]);
</script>

<FormDialog
  title={table.say(id ? 'Edit the spell' : 'A new spell')}
  action="Save"
  {draft}
  submit={(edits, seen) =>
    table.attempt({ type: 'saveSpell', spell: id || undefined, ...listed, ...edits, seen })}
  {onclose}
>
  <TextField label="Name" focused bind:value={fields.name} />
  <TextField label="How it is told" placeholder="Raises a hand" bind:value={fields.text} />
  <Choice label={table.say('School')} options={schools} bind:value={fields.school} />
  <Choice label="Effect" options={effects} bind:value={fields.effect} />
  <p class="small muted" role="status">
    {table.say(`Rolls a d${die} · ${doingOf(fields.effect)} · costs ${cost} energy`)}
  </p>
  {#if id}
    <Confirm
      label="Take it off the list"
      question="Take {listed.name} off the list?"
      onconfirm={() => table.send({ type: 'removeSpell', spell: id })}
    >
      Everyone who knows it loses it, and Undo cannot bring it back.
    </Confirm>
  {/if}
</FormDialog>
