<script lang="ts">
  import {
    fightersNow,
    INTENTS,
    type Character,
    type Declaration,
  } from '@riposte/engine/systems/twin-dice';
  import { Choice, FormDialog, keepDraft, namedOptions, NOBODY } from '$lib';
  import TermsFields from '../checks/TermsFields.svelte';
  import { INTENT_LABELS } from '../glossary.ts';
  import { turnOf, useTwinDice } from '../table.ts';

  type Props = { character: Character; declaration: Declaration; onclose(): void };
  let { character, declaration, onclose }: Props = $props();
  const table = useTwinDice();

  const draft = keepDraft(
    () => `amend.${turnOf(table, character.id)}`,
    () => {
      const { terms, intent, target, words } = declaration;
      return { terms, intent, target: target?.id, words };
    },
  );
  const { fields } = draft;
</script>

<FormDialog
  title="{character.name}'s attempt"
  action="Change it"
  {draft}
  submit={() => table.attempt({ type: 'amendDeclaration', character: character.id, ...fields })}
  {onclose}
>
  <TermsFields {character} mayAddDice bind:terms={fields.terms} />
  <Choice
    label="Aim"
    options={INTENTS.map((value) => ({ value, label: INTENT_LABELS[value] }))}
    bind:value={fields.intent}
  />
  <Choice
    label="Target"
    options={[...namedOptions(fightersNow(table.play)), NOBODY]}
    bind:value={fields.target}
  />
</FormDialog>
