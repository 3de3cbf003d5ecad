<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import {
    ACTIVITIES,
    ACTIVITY_WORDS,
    DICE,
    harmTaken,
    KINDS,
    TRAITS,
    type Activity,
    type Character,
  } from '@riposte/engine/systems/twin-dice';
  import { untrack } from 'svelte';
  import { Choice, FormDialog, TextField } from '$lib';
  import ActorChoice from '../checks/ActorChoice.svelte';
  import { useTwinDice } from '../table.ts';

  let { actor, onclose }: { actor: Character; onclose(): void } = $props();
  const table = useTwinDice();

  let character = $state(untrack(() => actor.id));
  let activity = $state<Activity>(untrack(() => (harmTaken(actor) ? 'recover' : 'train')));
  let words = $state('');
  let trait = $state('');

  const { dice } = $derived(table.play.characters[character] ?? actor);
  const changes = $derived(
    KINDS.flatMap((kind) =>
      DICE.filter((sides) => sides !== dice[kind]).map((sides) => ({
        value: TRAITS[kind][sides],
        label: capitalised(TRAITS[kind][sides]),
        hint: `${kind} d${sides}`,
        change: { kind, sides },
      })),
    ),
  );

  function submit() {
    const { change } = changes.find(({ value }) => activity === 'train' && value === trait) ?? {};
    return table.attempt({ type: 'planActivity', character, activity, words, change });
  }
</script>

<FormDialog title="Spend the time" action="Ask the narrator" {submit} {onclose}>
  <ActorChoice bind:character />
  <Choice
    label="Activity"
    options={ACTIVITIES.map((value) => ({ value, label: capitalised(ACTIVITY_WORDS[value]) }))}
    bind:value={activity}
  />
  {#if activity === 'train'}
    <Choice
      label="To become"
      options={[{ value: '', label: 'Skilled', hint: 'same dice' }, ...changes]}
      bind:value={trait}
    />
  {/if}
  <TextField label="In your words (optional)" bind:value={words} />
</FormDialog>
