<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Met } from '@riposte/engine';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { dossierOf, factionsOf, isUnshown } from '../entries.ts';
  import Row from '../Row.svelte';

  let { person }: { person: Met } = $props();
  const table = useTable();
  const { id: entry, factions: open = [] } = $derived(person);
  const { factions: secret = [] } = $derived(dossierOf(table, entry));
  const factions = $derived(
    factionsOf(table).filter(({ id }) => [...open, ...secret].includes(id)),
  );
</script>

{#if factions.length}
  <div class="stack tight" role="group" aria-label="Belongs to">
    <h3 class="eyebrow">Belongs to</h3>
    {#each factions as faction (faction.id)}
      {const { id, name } = $derived(faction)}
      <div class="one-line">
        <div class="lines grow">
          <Row
            entry={{ ...faction, about: undefined, secret: undefined }}
            remark={secret.includes(id) ? 'In secret' : undefined}
          />
        </div>
        {#if secret.includes(id)}
          <Confirm
            class="small show"
            label="Show"
            question="Show that {person.name} belongs to {name}?"
            onconfirm={() =>
              table.send({ type: 'joinFaction', entry, faction: name, secretly: false })}
          >
            Everyone learns of it{isUnshown(table, faction) ? ', and of the faction' : ''}.
          </Confirm>
        {/if}
        <button
          class="quiet icon"
          aria-label="Leave {name}"
          onclick={() => table.send({ type: 'leaveFaction', entry, faction: id })}
        >
          <X size={18} />
        </button>
      </div>
    {/each}
  </div>
{/if}

<style>
  .one-line {
    --card: var(--control);
    gap: 0.25rem;
  }
  .one-line :global(.spread) {
    flex-wrap: wrap;
    gap: 0 0.5rem;
  }
  .one-line :global(.show) {
    flex: none;
  }
</style>
