<!-- Edits a character. The system adds its own fields, and the narrator can change several at once. -->
<script
  lang="ts"
  generics="Character extends CastMember, Fields extends { name: string; role: Role }"
>
  import type { CastMember, CharacterId, Command, Role, Shapes } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import { Choice, Confirm, counted, FormDialog, namedOptions, TextField, Toggles } from '$lib';
  import type { Draft } from '$lib/forms/draft.svelte.ts';
  import { wordOptions } from '$lib/forms/option.ts';
  import { tableOf } from '../table/live-table.svelte.ts';

  interface Props {
    character: Character;
    draft: Draft<Fields>;
    /** The sides that the character can be put on. */
    roles?: readonly Role[];
    /** What others must have in common with the character to be offered the same changes. */
    likeness?(character: Character): unknown;
    /** For a form whose fields are not quite those of the system's `editCharacters`. */
    toEdits?(touched: Partial<Fields>, seen: Partial<Fields>): object;
    onclose(): void;
    children: Snippet;
  }
  let {
    character,
    draft,
    roles = ['player', 'ally', 'foe'],
    likeness,
    toEdits,
    onclose,
    children,
  }: Props = $props();
  const table = tableOf<Shapes, Command>()();

  const { fields } = $derived(draft);
  const isAlike = (other: Character) =>
    JSON.stringify(likeness?.(other)) === JSON.stringify(likeness?.(character));
  const candidates = $derived(
    (table.cast as Character[]).filter((other) => other.id !== character.id && isAlike(other)),
  );
  let others = $state<CharacterId[]>([]);
  const characters = $derived([character.id, ...others]);

  function submit(touched: Partial<Fields>, seen: Partial<Fields>) {
    const edits = toEdits?.(touched, seen) ?? touched;
    const command = { type: 'editCharacters', characters, edits, seen };
    return table.attempt(command);
  }
</script>

<FormDialog
  title="Edit {character.name}"
  action={others.length ? `Save for ${counted(characters.length, 'character')}` : 'Save'}
  {draft}
  {submit}
  {onclose}
>
  <TextField label="Name" bind:value={fields.name} />
  {@render children()}
  {#if table.isNarrator}
    {#if roles.length}<Choice
        label="Side"
        options={wordOptions(roles)}
        bind:value={fields.role}
      />{/if}
    {#if candidates.length}
      <Toggles
        label="Make the same changes to"
        options={namedOptions(candidates)}
        bind:values={others}
      />
    {/if}
    <Confirm
      label={others.length ? `Remove all ${characters.length}` : 'Remove'}
      question="Remove from the table?"
      onconfirm={() => table.send({ type: 'removeCharacters', characters })}
    >
      You can restore them from "Removed", under the list of characters.
    </Confirm>
  {/if}
</FormDialog>
