<script lang="ts">
  import { chanceOf, PLAIN, prospectOf, onTheirFeet } from '@riposte/engine/systems/twin-dice';
  import type { Character, Terms } from '@riposte/engine/systems/twin-dice';
  import { FormDialog, keepDraft, namedOptions, percent, TextField, Toggles } from '$lib';
  import { useTwinDice } from '../table.ts';
  import TermsFields from './TermsFields.svelte';

  let { chosen = [], onclose }: { chosen?: string[]; onclose(): void } = $props();
  const table = useTwinDice();

  const draft = keepDraft(
    () => `call.${chosen}`,
    () => ({
      characters: chosen,
      terms: { action: 'engage', approach: 'sharp', ...PLAIN } as Terms,
      words: '',
    }),
  );
  const { fields } = draft;

  const hintFor = (one: Character) =>
    one.shown ? 'on its table' : percent(chanceOf(prospectOf(one, fields.terms)));
  const called = $derived(onTheirFeet(table.play, fields.characters));
  const [only, second] = $derived(called);
</script>

<FormDialog
  title="Call for an attempt"
  action="Call for the roll"
  {draft}
  submit={() => table.attempt({ type: 'callAttempts', ...fields })}
  {onclose}
>
  <Toggles
    label="Who"
    options={namedOptions(onTheirFeet(table.play), hintFor)}
    bind:values={fields.characters}
  />
  <TermsFields
    character={second ? undefined : only}
    isByTable={only && called.every(({ shown }) => shown)}
    mayAddDice
    bind:terms={fields.terms}
  />
  <TextField
    label="What for (optional)"
    placeholder="Cross the rotten bridge"
    bind:value={fields.words}
  />
</FormDialog>
