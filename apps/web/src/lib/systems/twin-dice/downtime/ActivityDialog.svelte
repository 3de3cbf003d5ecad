<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import {
    ACTIVITIES,
    ACTIVITY_WORDS,
    harmTaken,
    type Activity,
    type Character,
  } from '@riposte/engine/systems/twin-dice';
  import { Choice, FormDialog, keepDraft, TextField } from '$lib';
  import ActorChoice from '../checks/ActorChoice.svelte';
  import { useTwinDice } from '../table.ts';
  import { dieChanges } from './die-changes.ts';

  let { actor, onclose }: { actor: Character; onclose(): void } = $props();
  const table = useTwinDice();

  const draft = keepDraft('activity', () => ({
    character: actor.id,
    activity: (harmTaken(actor) ? 'recover' : 'train') as Activity,
    words: '',
    trait: '',
  }));
  const { fields } = draft;
  const { character, activity, words, trait } = $derived(fields);

  const changes = $derived(dieChanges(table.setup, table.play.characters[character] ?? actor));

  function submit() {
    const { change } = changes.find(({ value }) => activity === 'train' && value === trait) ?? {};
    return table.attempt({ type: 'planActivity', character, activity, words, change });
  }
</script>

<FormDialog title="Spend the time" action="Ask the narrator" {draft} {submit} {onclose}>
  <ActorChoice bind:character={fields.character} />
  <Choice
    label="Activity"
    options={ACTIVITIES.map((value) => ({ value, label: capitalised(ACTIVITY_WORDS[value]) }))}
    bind:value={fields.activity}
  />
  {#if activity === 'train'}
    <Choice
      label="To become"
      options={[{ value: '', label: 'Skilled', hint: 'same dice' }, ...changes]}
      bind:value={fields.trait}
    />
  {/if}
  <TextField label="In your words (optional)" bind:value={fields.words} />
</FormDialog>
