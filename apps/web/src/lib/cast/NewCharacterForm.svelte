<!-- Makes a character from a name, and from whatever fields the system adds. -->
<script lang="ts">
  import type { Command, Shapes } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import Form from '$lib/forms/Form.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import { tableOf } from '../table/live-table.svelte.ts';

  interface Props {
    name?: string;
    action?: string;
    command?(name: string): Command;
    ondone?(): void;
    children?: Snippet;
  }
  const table = tableOf<Shapes, Command>()();
  let {
    name = $bindable(table.suggestedName),
    action = table.isNarrator ? 'Add' : 'Take my place',
    command = (name) => ({ type: 'makeCharacter', name }),
    ondone,
    children,
  }: Props = $props();

  async function submit() {
    // The form is gone by the time that the answer comes.
    const done = ondone;
    const problem = await table.attempt(command(name));
    if (!problem) done?.();
    return problem;
  }
</script>

<Form {action} {submit}>
  <TextField label="Character's name" bind:value={name} />
  {@render children?.()}
</Form>
