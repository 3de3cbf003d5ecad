<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { ATTRIBUTES, costOfRaising } from '@riposte/engine/systems/contests';
  import type { Attribute, Character } from '@riposte/engine/systems/contests';
  import { Choice, counted, FormDialog, keepDraft } from '$lib';
  import { useContests } from '../table.ts';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useContests();
  const draft = keepDraft(
    () => `growth.${character.id}`,
    (): { attribute?: Attribute } => ({ attribute: undefined }),
  );
  const options = $derived(
    ATTRIBUTES.flatMap((value) => {
      const now = character.attributes[value];
      const cost = costOfRaising(now);
      const label = `${table.say(capitalised(value))} ${now} → ${now + 1}`;
      return cost ? { value, label, hint: counted(cost, 'milestone') } : [];
    }),
  );

  function submit() {
    const { attribute } = draft.fields;
    if (!attribute) return 'Choose an attribute.';
    return table.attempt({ type: 'raiseAttribute', character: character.id, attribute });
  }
</script>

<FormDialog title="Spend a milestone" action="Raise it" {draft} {submit} {onclose}>
  <p class="muted">
    <span class="badge">House rule</span> A milestone buys one point, as when making a character. Going
    from 5 to 6 takes two.
  </p>
  <Choice
    label="{character.name} has {counted(character.milestones ?? 0, 'milestone')}"
    {options}
    bind:value={draft.fields.attribute}
  />
</FormDialog>
