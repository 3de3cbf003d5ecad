<script lang="ts">
  import {
    fightersNow,
    INTENTS,
    type Character,
    type Declaration,
  } from '@riposte/engine/systems/twin-dice';
  import { untrack } from 'svelte';
  import { Choice, FormDialog, namedOptions, NOBODY } from '$lib';
  import TermsFields from '../checks/TermsFields.svelte';
  import { INTENT_LABELS } from '../glossary.ts';
  import { useTwinDice } from '../table.ts';

  type Props = { character: Character; declaration: Declaration; onclose(): void };
  let { character, declaration, onclose }: Props = $props();
  const table = useTwinDice();

  const { terms, intent, target, words } = untrack(() => declaration);
  let draft = $state({ terms: { ...terms }, intent, target: target?.id, words });
</script>

<FormDialog
  title="{character.name}'s attempt"
  action="Change it"
  submit={() => table.attempt({ type: 'amendDeclaration', character: character.id, ...draft })}
  {onclose}
>
  <TermsFields {character} mayAddDice bind:terms={draft.terms} />
  <Choice
    label="Aim"
    options={INTENTS.map((value) => ({ value, label: INTENT_LABELS[value] }))}
    bind:value={draft.intent}
  />
  <Choice
    label="Target"
    options={[...namedOptions(fightersNow(table.play)), NOBODY]}
    bind:value={draft.target}
  />
</FormDialog>
