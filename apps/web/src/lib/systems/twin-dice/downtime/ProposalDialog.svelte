<script lang="ts">
  import { TOPICS, type Character, type Topic } from '@riposte/engine/systems/twin-dice';
  import { Choice, FormDialog, keepDraft, TextField, wordOptions } from '$lib';
  import ActorChoice from '../checks/ActorChoice.svelte';
  import { useTwinDice } from '../table.ts';

  let { actor, onclose }: { actor: Character; onclose(): void } = $props();
  const table = useTwinDice();

  const draft = keepDraft('proposal', () => ({
    character: actor.id,
    topic: 'fact' as Topic,
    title: '',
    text: '',
  }));
  const proposal = draft.fields;
</script>

<FormDialog
  title="Propose something"
  action="Ask the narrator"
  {draft}
  submit={() => table.attempt({ type: 'propose', ...proposal })}
  {onclose}
>
  <p class="muted">
    Add to the world. If the narrator agrees, it is true, and goes into the journal.
  </p>
  <ActorChoice bind:character={proposal.character} />
  <Choice label="Kind" options={wordOptions(TOPICS)} bind:value={proposal.topic} />
  <TextField label="Title (optional)" bind:value={proposal.title} />
  <TextField label="Details (optional)" rows={3} bind:value={proposal.text} />
</FormDialog>
