<script lang="ts">
  import { isGrave, isQuick, type Character } from '@riposte/engine/systems/action-matrix';
  import { Choice, FormDialog, keepDraft, Opener } from '$lib';
  import { Send, useMatrix } from '../table.ts';

  let { character: sheet }: { character: Character } = $props();
  const table = useMatrix();

  const { id: character, out, wounds } = $derived(sheet);
  const grave = $derived(isGrave(table, character, wounds.length + 1) || undefined);
  const pickers = $derived([
    { value: undefined, label: 'A save decides', hint: grave && 'down unless it succeeds' },
    { value: 'all', label: 'The player', hint: grave && 'stays up' },
    { value: 'none', label: 'Chance', hint: grave && 'goes down' },
  ] as const);
</script>

{#if table.isNarrator}
  {#if isQuick(sheet.ratings)}
    <Send command={{ type: 'wound', character }} disabled={!!out}>Hit</Send>
  {:else}
    <Opener disabled={!!out}>
      {table.say('Wound')}
      {#snippet dialog(onclose)}
        {const draft = keepDraft(
          () => `wound.${character}`,
          (): { choice?: 'all' | 'none' } => ({}),
          {
            unkept: ['choice'],
          },
        )}
        <FormDialog
          title="{table.say('Wound')}: {sheet.name}"
          action="Give {table.say('wound')} {wounds.length + 1}{grave ? ', which is grave' : ''}"
          {draft}
          submit={() => table.attempt({ type: 'wound', character, ...draft.fields })}
          {onclose}
        >
          <Choice label="Who picks the cells" options={pickers} bind:value={draft.fields.choice} />
        </FormDialog>
      {/snippet}
    </Opener>
    <Send command={{ type: 'healWound', character }} disabled={!wounds.length}>Heal</Send>
  {/if}
  {#if out}
    <Send
      command={{ type: 'editCharacters', characters: [character], edits: { out: false, hits: 0 } }}
    >
      Bring back
    </Send>
  {:else}
    <Send command={{ type: 'threaten', character }} title="Allows no save but Plot Relevance">
      Take out
    </Send>
  {/if}
{/if}
