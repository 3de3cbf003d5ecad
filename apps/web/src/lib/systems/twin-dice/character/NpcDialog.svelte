<!-- Pick a starting point, then change anything. -->
<script lang="ts">
  import { isSame, known } from '@riposte/engine';
  import type { Band } from '@riposte/engine/forecast';
  import { MOST, type Npc, type TwinDiceCommand } from '@riposte/engine/systems/twin-dice';
  import { Button, Confirm, Face, keepDraft, TableDialog } from '$lib';
  import AddNpcsDialog, { type Npcs } from '$lib/cast/AddNpcsDialog.svelte';
  import Lists from '$lib/setting/Lists.svelte';
  import { BLANK_TABLE, RIVAL, type NpcDraft } from './npc-draft.ts';
  import NpcFields from './NpcFields.svelte';

  let { like, onclose }: { like?: NpcDraft; onclose(): void } = $props();

  const draft = keepDraft(
    () => `npcs.${like?.name}`,
    () => ({ npc: like }),
  );
  const { fields } = draft;
  const { npc } = $derived(fields);
  const groupsOf = (bestiary: Band[] = []): { title: string; sheets: NpcDraft[] }[] => [
    ...(bestiary as { title: string; sheets: Npc[] }[]),
    { title: 'Your own', sheets: [BLANK_TABLE, RIVAL] },
  ];
  let picked = $state.raw<NpcDraft>();
  const roles = ['foe', 'ally', 'hazard'] as const;

  const isUntouched = $derived([like, picked].some((one) => isSame(one, npc)));
  const startAgain = () => (fields.npc = undefined);

  function hintFor(choice: NpcDraft) {
    if (!choice.rows) return 'built like a player character';
    if (choice === BLANK_TABLE) return 'a new attempt table';
    return choice.rows.action.map(({ name }) => name).join(', ');
  }

  function command(npcs: Npcs<(typeof roles)[number]>): TwinDiceCommand {
    return { type: 'addNpcs', ...known(npc), ...npcs };
  }
</script>

{#if fields.npc}
  {const { name, role, face } = $derived(fields.npc)}
  <AddNpcsDialog
    {roles}
    most={MOST.atOnce}
    initial={{ name, face, role: role === 'player' ? 'ally' : role }}
    {draft}
    {command}
    {onclose}
  >
    <NpcFields bind:npc={fields.npc} />
    {#if isUntouched}
      <Button class="quiet" onclick={startAgain}>Start from another</Button>
    {:else}
      <Confirm label="Start from another" question="Drop your changes?" onconfirm={startAgain}>
        What you have written for this one is lost.
      </Confirm>
    {/if}
  </AddNpcsDialog>
{:else}
  <TableDialog title="Add NPCs" {onclose}>
    <Lists>
      {#snippet children({ narrating })}
        {#each groupsOf(narrating?.bestiary) as { title, sheets }, at (at)}
          <div class="stack tight" role="group" aria-label={title}>
            <p class="eyebrow">{title}</p>
            <div class="tiles pairs">
              {#each sheets as choice, index (index)}
                <Button
                  hint={hintFor(choice)}
                  onclick={() => (fields.npc = structuredClone((picked = choice)))}
                >
                  <Face who={choice} size={2.6} />{choice.name}
                </Button>
              {/each}
            </div>
          </div>
        {/each}
      {/snippet}
    </Lists>
  </TableDialog>
{/if}

<style>
  .tiles > :global(button) {
    justify-content: start;
    padding-block: 0.5rem;
  }
</style>
