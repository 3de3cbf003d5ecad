<script lang="ts">
  import {
    FATE_WORDS,
    harmTaken,
    isInCombat,
    KINDS,
    type Character,
  } from '@riposte/engine/systems/twin-dice';
  import HandOver from '$lib/cast/HandOver.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import Term from '$lib/ui/Term.svelte';
  import AddNpcs from './AddNpcs.svelte';
  import CallDialog from '../checks/CallDialog.svelte';
  import Condition from './Condition.svelte';
  import EditDialog from './EditDialog.svelte';
  import { RULES } from '../glossary.ts';
  import HarmDialog from '../harm/HarmDialog.svelte';
  import RowChances from './RowChances.svelte';
  import { rowsOf, useTwinDice } from '../table.ts';
  import TryDialog from '../checks/TryDialog.svelte';

  let { character }: { character: Character } = $props();
  const table = useTwinDice();

  const { id, name, role, dice, scratched, shown, harmLimit, fate, notes } = $derived(character);
  const rows = $derived(rowsOf(table, character));
  const isFighting = $derived(isInCombat(table.play, id));
</script>

{#if fate}
  <p class="told bad">
    {role === 'player' ? 'In memory: ' : ''}<bdi>{name}</bdi> is {FATE_WORDS[fate].state}.
  </p>
{/if}
{#if shown}
  <p class="small muted">
    <Term rule={RULES.table} /> · {rows
      ? 'players see only the rows that it has used'
      : 'the rows that it has used so far'}
  </p>
{/if}
{#each KINDS as kind (kind)}
  <div class="stack tight">
    <Condition {character} {kind} />
    <RowChances
      rows={(rows ?? shown)?.[kind] ?? []}
      sides={dice[kind]}
      scratched={scratched[kind]}
    />
  </div>
{/each}
{#if harmLimit}
  <p class="spread small">
    <span class="muted"><Term rule={RULES.harmLimit} /></span>
    <span>{harmTaken(character)} of {harmLimit} taken</span>
  </p>
{/if}
{#if notes.length}
  <ul aria-label="Notes">
    {#each notes as note, index (index)}<li class="told" dir="auto">{note}</li>{/each}
  </ul>
{/if}

{#if table.mayActFor(id)}
  <div class="tiles screen-only">
    {#if table.isNarrator && !fate}
      <Opener>
        Harm
        {#snippet dialog(onclose)}<HarmDialog {character} {onclose} />{/snippet}
      </Opener>
      <Opener>
        Call for an attempt
        {#snippet dialog(onclose)}<CallDialog chosen={[id]} {onclose} />{/snippet}
      </Opener>
      {#if table.play.combat}
        <button onclick={() => table.send({ type: 'setFighting', character: id, on: !isFighting })}>
          {isFighting ? 'Take out of the fight' : 'Join next round'}
        </button>
      {/if}
    {:else if table.play.combat && !fate && !isFighting}
      <Opener>
        Try something
        {#snippet dialog(onclose)}<TryDialog actor={character} {onclose} />{/snippet}
      </Opener>
    {/if}
    <Opener>
      {table.isNarrator ? 'Edit' : 'Name and notes'}
      {#snippet dialog(onclose)}<EditDialog {character} {onclose} />{/snippet}
    </Opener>
    {#if table.isNarrator && role !== 'player'}
      <AddNpcs like={{ name, role, dice, harmLimit, rows: (shown && rows) ?? undefined }} />
    {/if}
  </div>
{/if}
{#if table.isNarrator}<HandOver character={id} />{/if}

<style>
  .tiles {
    --tile: 9rem;
  }
</style>
