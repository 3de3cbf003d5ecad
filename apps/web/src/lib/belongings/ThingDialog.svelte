<!-- Adds a thing to a sheet, or changes, hides or removes one. -->
<script lang="ts">
  import { isArming, type CastMember, type Held } from '@riposte/engine';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import HiddenSwitch from './HiddenSwitch.svelte';
  import ThingFields from './ThingFields.svelte';
  import { needsNod, thingFieldsOf, typedThing } from './things.ts';

  let { character, item, onclose }: { character: CastMember; item?: Held; onclose(): void } =
    $props();
  const table = useTable();
  const current = () => ({ ...thingFieldsOf(item), hidden: false });
  const draft = keepDraft(() => `thing.${character.id}.${item?.id ?? 'new'}`, current);
  const { fields } = draft;
  const isAsking = $derived(needsNod(table) && isArming(typedThing(fields), item));

  function submit(edits: Partial<typeof fields>, { hidden, ...seen }: typeof edits) {
    const now = { ...current(), ...edits };
    return table.attempt({
      type: 'saveItem',
      character: character.id,
      ...(item ? { item: item.id, seen } : { hidden: now.hidden }),
      fields: typedThing(now),
      secret: edits.secret,
    });
  }

  async function move(type: 'hideGoods' | 'showGoods' | 'spendGoods', { id }: Held, count?: 1) {
    const [close, goods] = [onclose, { items: [{ item: id, count }] }];
    const problem = await table.attempt({ type, character: character.id, goods });
    if (problem) draft.problem = problem;
    else close();
  }
</script>

<FormDialog
  title={item ? item.name : 'Add a thing'}
  action={isAsking ? 'Ask the narrator' : 'Save'}
  {draft}
  {submit}
  {onclose}
>
  {#if item}
    <div class="split">
      <button
        type="button"
        data-autofocus
        onclick={() => move(item.hidden ? 'showGoods' : 'hideGoods', item)}
      >
        {item.hidden ? 'Bring it out' : 'Hide it'}
      </button>
      {#if item.count}
        <button type="button" onclick={() => move('spendGoods', item, 1)}>Use one</button>
      {/if}
      <Confirm
        label="Remove"
        question="Remove {item.name}?"
        onconfirm={() => move('spendGoods', item)}
      >
        It leaves the sheet, and nobody gets it.
      </Confirm>
    </div>
    {#if item.hidden && item.die}<p class="small muted">Bring it out before you use it.</p>{/if}
  {/if}
  <ThingFields bind:fields={draft.fields} isNew={!item} />
  {#if !item}<HiddenSwitch bind:on={fields.hidden} />{/if}
</FormDialog>
