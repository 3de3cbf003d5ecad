<!-- What only the narrator can do to a character. -->
<script lang="ts">
  import { isFighting, isQuick, type Character } from '@riposte/engine/systems/action-matrix';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import EditDialog from './EditDialog.svelte';
  import { useMatrix } from '../table.ts';

  let { character: sheet }: { character: Character } = $props();
  const table = useMatrix();

  const WAYS = [
    { value: undefined, label: 'A save decides' },
    { value: 'all', label: 'The player' },
    { value: 'none', label: 'Chance' },
  ] as const;
  const { id: character, out, wounds } = $derived(sheet);
  const fighting = $derived(isFighting(table.play, character));
</script>

<div class="tiles">
  {#if isQuick(sheet.ratings)}
    <button disabled={!!out} onclick={() => table.send({ type: 'wound', character })}>Hit</button>
  {:else}
    <Opener disabled={!!out}>
      Wound
      {#snippet dialog(onclose)}
        {let choice = $state<(typeof WAYS)[number]['value']>()}
        <FormDialog
          title="Wound {sheet.name}"
          action="Give wound {wounds.length + 1}"
          submit={() => table.attempt({ type: 'wound', character, choice })}
          {onclose}
        >
          <Choice label="Who picks the cells" options={WAYS} bind:value={choice} />
        </FormDialog>
      {/snippet}
    </Opener>
    <button disabled={!wounds.length} onclick={() => table.send({ type: 'healWound', character })}>
      Heal
    </button>
  {/if}
  {#if out}
    <button
      onclick={() => table.send({ type: 'editSheet', character, edits: { out: false, hits: 0 } })}
    >
      Bring back
    </button>
  {:else}
    <button
      title="A threat that allows no save but Plot Relevance"
      onclick={() => table.send({ type: 'threaten', character })}
    >
      Take out
    </button>
  {/if}
  {#if table.play.fight}
    <button onclick={() => table.send({ type: 'setFighting', character, fighting: !fighting })}>
      {fighting ? 'Leave fight' : 'Join fight'}
    </button>
  {/if}
  <Opener>
    Edit
    {#snippet dialog(onclose)}<EditDialog character={sheet} {onclose} />{/snippet}
  </Opener>
  <Confirm
    label="Remove"
    question="Remove {sheet.name}?"
    onconfirm={() => table.send({ type: 'removeCharacters', characters: [character] })}
  >
    The sheet leaves the table. Their Lore stays in the journal.
  </Confirm>
</div>

<style>
  .tiles {
    --tile: 3.8rem;
    gap: 0.25rem;
  }
  .tiles > :global(button) {
    padding-inline: 0.2rem;
    font-size: 0.82rem;
  }
</style>
