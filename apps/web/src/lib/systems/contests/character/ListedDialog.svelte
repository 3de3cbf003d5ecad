<!-- Adds a weapon or a spell to the table's list, or changes or removes one. A new one has no id. -->
<script lang="ts" generics="Item extends { id: string; name: string }">
  import type { Snippet } from 'svelte';
  import { Confirm, FormDialog, keepDraft, TextField } from '$lib';
  import type { Problem } from '$lib/forms/draft.svelte.ts';
  import { useContests } from '../table.ts';

  interface Props {
    noun: 'weapon' | 'spell';
    item: Item;
    save(
      id: string | undefined,
      fields: Omit<Item, 'id'> & { seen: Record<string, unknown> },
    ): Promise<Problem>;
    /** Left out for one that must stay on the list. */
    remove?(): unknown;
    onclose(): void;
    children: Snippet<[fields: Item]>;
  }

  let { noun, item, save, remove, onclose, children }: Props = $props();
  const table = useContests();
  const draft = keepDraft(
    () => `${noun}.${item.id}`,
    () => item,
  );
  const { fields } = draft;

  function submit(edits: Partial<Item>, seen: Partial<Item>) {
    const { id, ...listed } = { ...item, ...edits };
    return save(id || undefined, { ...listed, seen });
  }
</script>

<FormDialog
  title={table.say(item.id ? `Edit the ${noun}` : `A new ${noun}`)}
  action="Save"
  {draft}
  {submit}
  {onclose}
>
  <TextField label="Name" focused bind:value={fields.name} />
  {@render children(fields)}
  {#if item.id && remove}
    <Confirm
      label="Take it off the list"
      question="Take {item.name} off the list?"
      onconfirm={remove}
    >
      Everyone who has it loses it, and Undo cannot bring it back.
    </Confirm>
  {/if}
</FormDialog>
