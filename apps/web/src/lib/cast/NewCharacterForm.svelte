<!-- Makes a character from a name, and from whatever fields the system adds. -->
<script lang="ts">
  import type { Command, Shapes } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import { keepDraft, type AnyDraft } from '$lib/forms/draft.svelte.ts';
  import Form from '$lib/forms/Form.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import { tableOf } from '../table/live-table.svelte.ts';

  interface Props {
    /** The name that it starts with. */
    name?: string;
    /** The system's own fields. */
    draft?: AnyDraft;
    action?: string;
    command?(name: string): Command;
    ondone?(): void;
    children?: Snippet;
  }
  const table = tableOf<Shapes, Command>()();
  let {
    name = table.suggestedName,
    draft: own,
    action = table.isNarrator ? 'Add' : 'Take my place',
    command = (name) => ({ type: 'makeCharacter', name }),
    ondone,
    children,
  }: Props = $props();
  const draft = keepDraft('character.shared', () => ({ name }), { including: () => own });

  async function submit() {
    // The form is gone by the time that the answer comes.
    const done = ondone;
    const problem = await table.attempt(command(draft.fields.name));
    if (!problem) done?.();
    return problem;
  }
</script>

<Form {draft} {action} {submit}>
  <TextField label="Character's name" bind:value={draft.fields.name} />
  {@render children?.()}
</Form>
