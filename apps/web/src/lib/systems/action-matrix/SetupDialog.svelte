<script lang="ts">
  import type { SettingLists } from '@riposte/protocol';
  import {
    ARRAYS,
    attackRows,
    diceNamed,
    healingRows,
    MOST,
    NO_COMBAT,
    type MatrixPart,
    type Names,
  } from '@riposte/engine/systems/action-matrix';
  import { Choice, FormDialog, keepDraft, NumberField, TextField, Toggles } from '$lib';
  import Lists from '$lib/setting/Lists.svelte';
  import DieSelect from './character/DieSelect.svelte';
  import { placeOptions, useMatrix } from './table.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useMatrix();

  const draft = keepDraft('setup', () => {
    const { words, ...own } = table.setup;
    return { ...own, attacks: attackRows(own), heals: healingRows(own) };
  });
  const setup = draft.fields;

  const arrays = Object.entries(ARRAYS).map(([label, value]) => ({
    value,
    label,
    hint: diceNamed(value),
  }));
  function genresOf({ actions, approaches, attacks, heals }: MatrixPart) {
    const rows = (numbers: number[]) => numbers.map((number) => number - 1);
    return [
      {
        label: "The setting's",
        value: { actions, approaches, attacks: rows(attacks), heals: rows(heals) },
      },
      { label: 'No combat', value: { ...NO_COMBAT, approaches } },
    ];
  }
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
  <Lists>
    {#snippet children({ part }: SettingLists<MatrixPart>)}
      {const genres = $derived(genresOf(part))}
      <Choice
        label="Names"
        options={genres}
        bind:value={
          () => genres.find(({ value }) => spelled(value) === spelled(setup))?.value,
          (names) => Object.assign(setup, structuredClone(names))
        }
      />
    {/snippet}
  </Lists>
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
  <Toggles
    label="Actions that attack"
    options={placeOptions(setup.actions)}
    bind:values={setup.attacks}
  />
  <Toggles
    label={table.say('Actions that treat wounds')}
    options={placeOptions(setup.actions)}
    bind:values={setup.heals}
  />
  <div class="split">
    <NumberField label="Starting star points" max={MOST.points} bind:value={setup.starPoints} />
    <NumberField label={table.say('Starting gold')} max={MOST.points} bind:value={setup.gold} />
  </div>
</FormDialog>
