<script lang="ts">
  import { isQuick, type Character } from '@riposte/engine/systems/action-matrix';
  import { Choice, FormDialog, Opener } from '$lib';
  import { Send, useMatrix } from '../table.ts';

  let { character: sheet }: { character: Character } = $props();
  const table = useMatrix();

  const PICKERS = [
    { value: undefined, label: 'A save decides' },
    { value: 'all', label: 'The player' },
    { value: 'none', label: 'Chance' },
  ] as const;
  const { id: character, out, wounds } = $derived(sheet);
</script>

{#if table.isNarrator}
  {#if isQuick(sheet.ratings)}
    <Send command={{ type: 'wound', character }} disabled={!!out}>Hit</Send>
  {:else}
    <Opener disabled={!!out}>
      Wound
      {#snippet dialog(onclose)}
        {let choice = $state<(typeof PICKERS)[number]['value']>()}
        <FormDialog
          title="Wound {sheet.name}"
          action="Give wound {wounds.length + 1}"
          submit={() => table.attempt({ type: 'wound', character, choice })}
          {onclose}
        >
          <Choice label="Who picks the cells" options={PICKERS} bind:value={choice} />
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
