<!-- Edits a character. The system adds its own fields, and the narrator can change several at once. -->
<script
  lang="ts"
  generics="Character extends CastMember, Fields extends { name: string; role: string }"
>
  import type { CastMember, CharacterId, Command, Shapes } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import { Choice, Confirm, counted, FormDialog, namedOptions, TextField, Toggles } from '$lib';
  import type { Editing } from '$lib/forms/editing.svelte.ts';
  import { wordOptions } from '$lib/forms/option.ts';
  import { tableOf } from '../table/live-table.svelte.ts';
  import { ROLES } from './roles.ts';

  interface Props {
    character: Character;
    form: Editing<Fields>;
    roles?: readonly string[];
    /** What others must have in common with the character to be offered the same changes. */
    likeness?(character: Character): unknown;
    commands(characters: CharacterId[], edits: Partial<Fields>, seen: Partial<Fields>): Command[];
    onclose(): void;
    children: Snippet;
  }
  let { character, form, roles = ROLES, likeness, commands, onclose, children }: Props = $props();
  const table = tableOf<Shapes, Command>()();

  const { fields } = $derived(form);
  const isAlike = (other: Character) =>
    JSON.stringify(likeness?.(other)) === JSON.stringify(likeness?.(character));
  const candidates = $derived(
    (table.cast as Character[]).filter((other) => other.id !== character.id && isAlike(other)),
  );
  let others = $state<CharacterId[]>([]);
  const characters = $derived([character.id, ...others]);
  const removal = $derived({ type: 'removeCharacters', characters });

  const submit = () =>
    form.save(async (edits, seen) => {
      for (const command of commands(characters, edits, seen)) {
        const problem = await table.attempt(command);
        if (problem) return problem;
      }
    });
</script>

<FormDialog
  title="Edit {character.name}"
  action={others.length ? `Save for ${counted(characters.length, 'character')}` : 'Save'}
  {submit}
  {onclose}
>
  <TextField label="Name" bind:value={fields.name} />
  {@render children()}
  {#if table.isNarrator}
    <Choice label="Side" options={wordOptions(roles)} bind:value={fields.role} />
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
      onconfirm={() => table.send(removal)}
    >
      Undo brings them back, until the next roll.
    </Confirm>
  {/if}
</FormDialog>
