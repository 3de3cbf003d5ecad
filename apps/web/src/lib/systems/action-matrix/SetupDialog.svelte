<script lang="ts">
  import {
    ARRAYS,
    diceNamed,
    GENRES,
    MOST,
    type Names,
  } from '@riposte/engine/systems/action-matrix';
  import { Choice, FormDialog, keepDraft, NumberField, TextField } from '$lib';
  import DieSelect from './character/DieSelect.svelte';
  import { useMatrix } from './table.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useMatrix();

  const draft = keepDraft('setup', () => table.setup);
  const setup = draft.fields;

  const arrays = Object.entries(ARRAYS).map(([label, value]) => ({
    value,
    label,
    hint: diceNamed(value),
  }));
  const genres = Object.entries(GENRES).map(([label, value]) => ({ value, label }));
  const spelled = ({ actions, approaches }: Names) => String([actions, approaches]);
  const LISTS = [
    ['actions', 'Action'],
    ['approaches', 'Approach'],
  ] as const;
</script>

<FormDialog
  title="Array, names and stars"
  action="Save"
  {draft}
  submit={(changes, seen) => table.attempt({ type: 'changeSettings', changes, seen })}
  {onclose}
>
  <Choice
    label="The array, for new characters"
    options={arrays}
    bind:value={
      () => arrays.find(({ value }) => String(value) === String(setup.array))?.value,
      (dice) => dice && (setup.array = [...dice])
    }
  />
  <div class="tiles" style:--tile="30%">
    {#each setup.array, index (index)}
      <DieSelect label="Die {index + 1}" bind:die={setup.array[index]} />
    {/each}
  </div>
  <Choice
    label="Names"
    options={genres}
    bind:value={
      () => genres.find(({ value }) => spelled(value) === spelled(setup))?.value,
      (names) => Object.assign(setup, structuredClone(names))
    }
  />
  {#each LISTS as [list, word] (list)}
    <div class="tiles" style:--tile="30%">
      {#each setup[list] as name, index (index)}
        <TextField
          label="{word} {index + 1}"
          bind:value={() => name, (typed) => (setup[list][index] = typed)}
        />
      {/each}
    </div>
  {/each}
  <p class="small muted">
    The first action attacks and the third treats wounds, whatever their names.
  </p>
  <div class="split">
    <NumberField label="Starting star points" max={MOST.points} bind:value={setup.starPoints} />
    <NumberField label="Starting gold" max={MOST.points} bind:value={setup.gold} />
  </div>
</FormDialog>
