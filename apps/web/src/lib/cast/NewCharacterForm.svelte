<!-- Makes a character from a name, and from whatever fields the system adds. -->
<script lang="ts">
  import type { Command, Face, Role, Shapes } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import { keepDraft, type AnyDraft } from '$lib/forms/draft.svelte.ts';
  import Form from '$lib/forms/Form.svelte';
  import FaceField from '$lib/faces/FaceField.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import { tableOf } from '../table/live-table.svelte.ts';

  interface Props {
    /** The name that it starts with. */
    name?: string;
    role?: Role;
    /** The system's own fields. */
    draft?: AnyDraft;
    action?: string;
    command?(name: string): Command;
    ondone?(): void;
    children?: Snippet;
    /** Another way to make one with that name. It calls `finish` once it has. */
    instead?: Snippet<[name: string, finish: () => void]>;
  }
  const table = tableOf<Shapes, Command>()();
  let {
    name = table.suggestedName,
    role = 'player',
    draft: own,
    action = table.isNarrator ? 'Add' : 'Take my place',
    command = (name) => ({ type: 'makeCharacter', name }),
    ondone,
    children,
    instead,
  }: Props = $props();
  const draft = keepDraft(
    'character.shared',
    () => ({ name, face: undefined as Face | undefined }),
    { including: () => own },
  );

  async function submit() {
    // The form is gone by the time that the answer comes.
    const done = ondone;
    const { name, face } = draft.fields;
    const problem = await table.attempt({ ...command(name), face } as Command);
    if (!problem) done?.();
    return problem;
  }
  const finishing = (done?: () => void) => () => (done?.(), void draft.discard());
</script>

<Form {draft} {action} {submit}>
  <FaceField name={draft.fields.name} {role} bind:face={draft.fields.face}>
    <TextField label="Character's name" bind:value={draft.fields.name} />
  </FaceField>
  {@render children?.()}
</Form>
{@render instead?.(draft.fields.name, finishing(ondone))}
