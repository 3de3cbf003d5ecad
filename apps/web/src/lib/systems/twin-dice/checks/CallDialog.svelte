<script lang="ts">
  import { chanceOf, PLAIN, prospectOf, onTheirFeet } from '@riposte/engine/systems/twin-dice';
  import type { Character, Terms } from '@riposte/engine/systems/twin-dice';
  import { untrack } from 'svelte';
  import { FormDialog, namedOptions, percent, TextField, Toggles } from '$lib';
  import { useTwinDice } from '../table.ts';
  import TermsFields from './TermsFields.svelte';

  let { chosen = [], onclose }: { chosen?: string[]; onclose(): void } = $props();
  const table = useTwinDice();

  let characters = $state(untrack(() => chosen));
  let terms = $state<Terms>({ action: 'engage', approach: 'sharp', ...PLAIN });
  let words = $state('');

  const hintFor = (one: Character) =>
    one.shown ? 'on its table' : percent(chanceOf(prospectOf(one, terms)));
  const called = $derived(onTheirFeet(table.play, characters));
  const [only, second] = $derived(called);
</script>

<FormDialog
  title="Call for an attempt"
  action="Call for the roll"
  submit={() => table.attempt({ type: 'callAttempts', characters, words, terms })}
  {onclose}
>
  <Toggles
    label="Who"
    options={namedOptions(onTheirFeet(table.play), hintFor)}
    bind:values={characters}
  />
  <TermsFields
    character={second || only?.shown ? undefined : only}
    isByTable={only && called.every(({ shown }) => shown)}
    mayAddDice
    bind:terms
  />
  <TextField label="What for (optional)" placeholder="Cross the rotten bridge" bind:value={words} />
</FormDialog>
