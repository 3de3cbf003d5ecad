<script lang="ts">
  import type { Character } from '@riposte/engine/systems/twin-dice';
  import { Choice, FormDialog, keepDraft } from '$lib';
  import { useTwinDice } from '../table.ts';
  import { dieChanges } from './die-changes.ts';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useTwinDice();
  const draft = keepDraft(
    () => `growth.${character.id}`,
    () => ({ trait: '' }),
  );
  const options = $derived(dieChanges(table.setup, character));

  function submit() {
    const { change } = options.find(({ value }) => value === draft.fields.trait) ?? {};
    if (!change) return 'Choose what they become.';
    return table.attempt({ type: 'trainAtOnce', character: character.id, change });
  }
</script>

<FormDialog title="Spend a milestone" action="Train" {draft} {submit} {onclose}>
  <p class="muted">
    <span class="badge">Ruling</span> A milestone is one training, with no downtime: it changes a die.
  </p>
  <Choice label="{character.name} becomes" {options} bind:value={draft.fields.trait} />
</FormDialog>
