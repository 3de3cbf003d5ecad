<!-- Skills, gear and magic, as far as the table uses them. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { capitalised } from '@riposte/engine';
  import { cellName, kitInPlay, PART_FOR } from '@riposte/engine/systems/action-matrix';
  import type { Character, Item, ItemKind } from '@riposte/engine/systems/action-matrix';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import CastButtons from '../spells/CastButtons.svelte';
  import ItemDialog from './ItemDialog.svelte';
  import { useMatrix } from '../table.ts';

  let { character }: { character: Character } = $props();
  const table = useMatrix();

  const isMine = $derived(table.mayActFor(character.id));
  const items = $derived(kitInPlay(table.setup, character));
  const kinds = $derived(
    (Object.keys(PART_FOR) as ItemKind[]).filter((kind) => table.setup[PART_FOR[kind]]),
  );

  const factsOf = ({ kind, die, uses, cell }: Item) =>
    [
      capitalised(kind),
      cell !== undefined && cellName(table.setup, cell),
      die && `+d${die}`,
      uses !== undefined && `${uses} left`,
    ]
      .filter(Boolean)
      .join(' · ');

  async function craft(effect: string) {
    const problem = await table.attempt({
      type: 'craftSpell',
      character: character.id,
      effect,
    });
    if (!problem) table.tab = 'table';
    return problem;
  }
</script>

{#if items.length}
  <ul class="stack tight" aria-label="Skills, gear and spells">
    {#each items as item (item.id)}
      {const { cell } = $derived(item)}
      <li class="card">
        <div>
          <strong><bdi>{item.name}</bdi></strong>
          <p class="small muted">{factsOf(item)}</p>
          {#if item.text && item.text !== item.name}<p class="small" dir="auto">{item.text}</p>{/if}
        </div>
        {#if isMine}
          {#if cell !== undefined}
            <CastButtons {character} spell={item} {cell} />
          {:else if item.uses !== undefined}
            <button
              class="screen-only"
              aria-label="Use {item.name}"
              disabled={!item.uses}
              onclick={() =>
                table.send({ type: 'useGear', character: character.id, item: item.id })}
            >
              Use
            </button>
          {/if}
          <Opener class="quiet icon screen-only" aria-label="Edit {item.name}">
            <Pencil size={16} />
            {#snippet dialog(onclose)}<ItemDialog
                {character}
                kind={item.kind}
                {item}
                {onclose}
              />{/snippet}
          </Opener>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

{#if isMine && kinds.length}
  <div class="split adders screen-only">
    {#each kinds as kind (kind)}
      <Opener>
        Add {kind}
        {#snippet dialog(onclose)}<ItemDialog {character} {kind} {onclose} />{/snippet}
      </Opener>
    {/each}
  </div>
{/if}
{#if isMine && table.setup.spellcrafting}
  <Opener class="screen-only" disabled={!!character.out}>
    Craft a spell
    {#snippet dialog(onclose)}
      {let intent = $state('')}
      <FormDialog
        title="Craft a spell"
        action="Ask the narrator"
        submit={() => craft(intent)}
        {onclose}
      >
        <p class="muted">
          The narrator sets up to five steps, each a roll. A mixed result costs you a Detail, and a
          failure ends the attempt.
        </p>
        <TextField label="What it should do (or just say it)" focused bind:value={intent} />
      </FormDialog>
    {/snippet}
  </Opener>
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 0.4rem 0.1rem 0.4rem 0.75rem;
  }
  li > div {
    flex: 1;
  }
  li > :global(button) {
    flex: none;
  }
  .adders > :global(button) {
    padding-inline: 0.3rem;
  }
</style>
