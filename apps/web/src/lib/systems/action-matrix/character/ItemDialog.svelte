<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { cellAt } from '@riposte/engine/systems/action-matrix';
  import type {
    Character,
    Item,
    ItemKind,
    MatrixPart,
  } from '@riposte/engine/systems/action-matrix';
  import type { SettingLists } from '@riposte/protocol';
  import { Confirm, FormDialog, keepDraft, TextField } from '$lib';
  import Lists from '$lib/setting/Lists.svelte';
  import Suggestions from '$lib/setting/Suggestions.svelte';
  import CellSelect from '../checks/CellSelect.svelte';
  import { useMatrix } from '../table.ts';
  import DieSelect from './DieSelect.svelte';

  type Props = { character: Character; kind: ItemKind; item?: Item; onclose(): void };
  let { character, kind, item, onclose }: Props = $props();
  const table = useMatrix();

  const current = (): Pick<Item, 'name' | 'die' | 'text'> & { cell: number } => ({
    text: '',
    cell: 0,
    ...(item ?? { name: '', die: 6 }),
  });
  const draft = keepDraft(() => `item.${character.id}.${item?.id ?? kind}`, current);
  const { fields } = draft;

  const pick = ({ name, die, text = '', cell: [action, approach] }: MatrixPart['spells'][number]) =>
    Object.assign(fields, { name, die, text, cell: cellAt(action - 1, approach - 1) });

  function submit(edits: Partial<typeof fields>, seen: typeof edits) {
    const { die, text, cell, name: typed } = { ...current(), ...edits };
    const name = typed.trim() || table.say(capitalised(kind));
    const fields = { kind, name, die, ...(kind === 'spell' && { text, cell }) };
    const saved = { character: character.id, item: item?.id, fields, seen };
    return table.attempt({ type: 'saveItem', ...saved });
  }
</script>

<FormDialog
  title={item ? `Edit ${item.name}` : table.say(`Add ${kind}`)}
  action="Save"
  {draft}
  {submit}
  {onclose}
>
  <TextField label="Name" focused bind:value={fields.name} />
  {#if kind === 'spell' && !item}
    <Lists>
      {#snippet children({ part }: SettingLists<MatrixPart>)}
        <Suggestions items={part.spells} name={fields.name} onpick={pick} />
      {/snippet}
    </Lists>
  {/if}
  <div class="split">
    {#if kind === 'spell'}<CellSelect bind:cell={fields.cell} />{/if}
    <DieSelect label="Adds" optional={kind !== 'skill'} bind:die={fields.die} />
  </div>
  {#if kind === 'spell'}
    <TextField label="Its effect" bind:value={fields.text} />
  {/if}
  {#if item}
    <Confirm
      label="Remove"
      question="Remove {item.name}?"
      onconfirm={() => table.send({ type: 'removeItem', character: character.id, item: item.id })}
    >
      It leaves the sheet.
    </Confirm>
  {/if}
</FormDialog>
