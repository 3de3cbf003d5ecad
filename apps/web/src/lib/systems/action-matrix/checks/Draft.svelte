<!-- The roll that a tap on a sheet began. A tap on a target rolls it. -->
<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import {
    actionOf,
    attackRows,
    cellOf,
    healingRows,
    isTreatable,
    obstacleTo,
    opponentsOf,
    plainTerms,
    type Extras,
  } from '@riposte/engine/systems/action-matrix';
  import { Button, TextField } from '$lib';
  import Targets from '$lib/fight/Targets.svelte';
  import { targetsOf, useMatrix } from '../table.ts';
  import { sendRoll } from './draft.ts';
  import PoolPanel from './PoolPanel.svelte';

  const table = useMatrix();
  const { draft } = $derived(table);
  const character = $derived(draft && table.play.characters[draft.character]);
  const cell = $derived(draft && cellOf(draft.test));
  const action = $derived(cell === undefined ? undefined : actionOf(cell));
  const attacks = $derived(attackRows(table.setup).includes(action ?? -1));
  const heals = $derived(healingRows(table.setup).includes(action ?? -1));
  const foes = $derived(
    character && action !== undefined && (attacks || !heals)
      ? opponentsOf(table.play, character)
      : [],
  );
  const patients = $derived(heals ? table.cast.filter(isTreatable) : []);
  let isAimed = $derived(attacks);
  let isDescribing = $state(!!table.draft?.about);
  const showsFoes = $derived(isAimed && foes.length > 0);

  const putDown = () => (table.draft = undefined);
  $effect(() => {
    if (!character || character.out || !table.mayActFor(character.id)) putDown();
  });

  function roll(extras: Extras, aim: { target?: string; patient?: string } = {}) {
    if (!draft) return;
    const { character, test, about } = $state.snapshot(draft);
    void sendRoll(table, { character, test, about, ...extras, ...aim });
  }
</script>

{#snippet toggle(label: string, Icon: typeof X, isOn: boolean, onclick: () => void)}
  <button class="icon" aria-label={label} title={label} aria-expanded={isOn} {onclick}>
    <Icon size={18} />
  </button>
{/snippet}

{#if draft && character}
  <PoolPanel
    call={{ sides: [{ character: character.id, ...plainTerms(draft.test) }] }}
    obstacle={table.planning
      ? undefined
      : obstacleTo(table.view, character, draft.test, table.isNarrator)}
    bind:extras={draft.extras}
    action={showsFoes ? 'No target' : patients.length ? 'No patient' : undefined}
    onroll={roll}
  >
    {#snippet children(extras)}
      {#if isDescribing}<TextField label="What you do" focused bind:value={draft.about} />{/if}
      {#if showsFoes}
        <Targets
          verb="Roll against"
          isPrimary
          targets={targetsOf(table, foes)}
          onpick={(target) => roll(extras, { target })}
        />
      {:else if patients.length}
        <Targets
          verb="Treat"
          isPrimary
          targets={targetsOf(table, patients)}
          onpick={(patient) => roll(extras, { patient })}
        />
      {/if}
    {/snippet}
    {#snippet aside()}
      <Button class="icon" aria-label="Put the dice down" key="escape" onclick={putDown}>
        <X size={18} />
      </Button>
      {@render toggle('Add words', Pencil, isDescribing, () => (isDescribing = !isDescribing))}
      {#if foes.length && (heals || !attacks)}
        {@render toggle('Aim at a foe', Crosshair, isAimed, () => (isAimed = !isAimed))}
      {/if}
    {/snippet}
  </PoolPanel>
{/if}
