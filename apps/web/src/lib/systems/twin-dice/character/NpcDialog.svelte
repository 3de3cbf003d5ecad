<!-- T10: pick a starting point, then change anything. -->
<script lang="ts">
  import { MOST, READY_MADE } from '@riposte/engine/systems/twin-dice';
  import { untrack } from 'svelte';
  import KeepHidden, { hiddenIf } from '$lib/prep/KeepHidden.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import NumberField from '$lib/forms/NumberField.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import { BLANK_TABLE, RIVAL, type NpcDraft } from './npc-draft.ts';
  import NpcFields from './NpcFields.svelte';
  import { useTwinDice } from '../table.ts';

  let { like, onclose }: { like?: NpcDraft; onclose(): void } = $props();
  const table = useTwinDice();

  let npc = $state(untrack(() => structuredClone(like)));
  let count = $state(1);
  let hidden = $state(false);
  const groups: Record<string, NpcDraft[]> = { ...READY_MADE, 'Your own': [BLANK_TABLE, RIVAL] };

  function hintFor(choice: NpcDraft) {
    if (choice === BLANK_TABLE) return 'a new attempt table';
    return (
      choice.rows?.action.map(({ name }) => name).join(', ') ?? 'built like a player character'
    );
  }

  const add = ({ role, ...sheet }: NpcDraft) =>
    table.attempt(
      hiddenIf(hidden, {
        type: 'addNpcs',
        ...sheet,
        role: role === 'player' ? 'ally' : role,
        count,
      }),
    );
</script>

{#if npc}
  <FormDialog
    title="Add NPCs"
    action={count > 1 ? `Add ${count}` : 'Add'}
    submit={() => npc && add(npc)}
    {onclose}
  >
    <div class="split">
      <TextField label="Name" bind:value={npc.name} />
      <NumberField label="How many" min={1} max={MOST.atOnce} bind:value={count} />
    </div>
    <KeepHidden bind:on={hidden} /><NpcFields bind:npc />
    <button type="button" class="quiet" onclick={() => (npc = undefined)}>
      Start from another
    </button>
  </FormDialog>
{:else}
  <TableDialog title="Add NPCs" {onclose}>
    {#each Object.entries(groups) as [title, choices] (title)}
      <div class="stack tight" role="group" aria-label={title}>
        <p class="eyebrow">{title}</p>
        <div class="tiles">
          {#each choices as choice (choice.name)}
            <button class="large two-line" onclick={() => (npc = structuredClone(choice))}>
              {choice.name} <small>{hintFor(choice)}</small>
            </button>
          {/each}
        </div>
      </div>
    {/each}
  </TableDialog>
{/if}

<style>
  .tiles {
    grid-template-columns: 1fr 1fr;
  }
</style>
