<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { SCHOOLS, SPELL_EFFECTS, WORKINGS } from '@riposte/engine/systems/contests';
  import type { School, Spell } from '@riposte/engine/systems/contests';
  import { Choice, TextField } from '$lib';
  import ListedDialog from '../character/ListedDialog.svelte';
  import { useContests } from '../table.ts';
  import { doingOf } from './facts.ts';

  const BLANK: Spell = { id: '', name: '', text: '', school: 'scholastic', effect: 'harm' };
  let { spell = BLANK, onclose }: { spell?: Spell; onclose(): void } = $props();
  const table = useContests();

  const schools = Object.entries(SCHOOLS).map(([value, attribute]) => ({
    value: value as School,
    label: table.say(capitalised(value)),
    hint: table.say(capitalised(attribute)),
  }));
  const effects = SPELL_EFFECTS.map((value) => ({ value, label: table.say(capitalised(value)) }));
</script>

<ListedDialog
  noun="spell"
  item={spell}
  save={(spell, fields) => table.attempt({ type: 'saveSpell', spell, ...fields })}
  remove={() => table.send({ type: 'removeSpell', spell: spell.id })}
  {onclose}
>
  {#snippet children(fields)}
    {const { die, cost } = $derived(WORKINGS[fields.effect])}
    <TextField label="How it is told" placeholder="Raises a hand" bind:value={fields.text} />
    <Choice label={table.say('School')} options={schools} bind:value={fields.school} />
    <Choice label="Effect" options={effects} bind:value={fields.effect} />
    <p class="small muted" role="status">
      {table.say(`Rolls a d${die} · ${doingOf(fields.effect)} · costs ${cost} energy`)}
    </p>
  {/snippet}
</ListedDialog>
