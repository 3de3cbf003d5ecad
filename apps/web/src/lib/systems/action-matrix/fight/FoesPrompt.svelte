<!-- The narrator's side of a round. -->
<script lang="ts">
  import { fightersIn, phraseFor } from '@riposte/engine';
  import {
    attackVerb,
    hasOwnTurn,
    isDecided,
    npcsToAct,
    SAVE_NAMES,
    usualTarget,
  } from '@riposte/engine/systems/action-matrix';
  import type { Save } from '@riposte/engine/systems/action-matrix';
  import { Choice, counted, isolated, keepDraft, Opener, Question, wordOptions } from '$lib';
  import { Send, useMatrix, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'foes'> } = $props();
  const table = useMatrix();
  const { play } = $derived(table);

  const USUAL_SAVES = wordOptions<Save>(['reflexes', 'physical', 'mental']);
  // Never sent as a whole, so the choice lasts from round to round.
  const { fields } = keepDraft(
    () => `foes.${play.fight?.id}`,
    () => ({ save: 'reflexes' as Save }),
  );
  const { save } = $derived(fields);

  // The rules' own names are too long for a chip, and a setting's need not be.
  const saves = $derived(
    USUAL_SAVES.map(({ value, label }) => ({
      value,
      label: phraseFor(table.setup, SAVE_NAMES[value].toLowerCase(), label),
    })),
  );
  const npcs = $derived(npcsToAct(table));
  const verb = $derived(attackVerb(table.setup));
  const hasNpcs = $derived(
    fightersIn(play).some((one) => !one.out && !hasOwnTurn(table.campaign, one)),
  );
  const owed = $derived(table.awaited.filter(({ seat }) => seat !== table.seat).length);
  const blows = $derived(npcs.map((npc) => `${npc.name} → ${usualTarget(play, npc)?.name}`));
</script>

{#if isDecided(play)}
  <Question text="One side has nobody left">End it, or send in more</Question>
  <Send large primary key="e" command={{ type: 'endFight' }}>End the fight</Send>
{:else}
  {#if npcs.length}
    <Question text="Your side acts" />
    <ul class="row small muted" style:gap="0 1rem" aria-label="Who {verb}s whom">
      {#each blows as blow, index (index)}<li>{isolated(blow)}</li>{/each}
    </ul>
    <Choice label="They are met with" options={saves} bind:value={fields.save} />
  {:else}
    <Question text="Everyone has acted">
      {owed ? `Waiting for ${counted(owed, 'answer')}` : ''}
    </Question>
  {/if}
  <div class="split">
    <Opener
      large
      key="c"
      disabled={!hasNpcs}
      load={() => import('./AttackDialog.svelte')}
      props={{ prompt, save }}
    >
      {verb === 'attack' ? 'One attack…' : 'One opposes…'}
    </Opener>
    <Send
      large
      primary={!npcs.length && !owed}
      key="n"
      command={{ type: 'endRound', prompt: prompt.id }}
    >
      Next round
    </Send>
    <Send
      large
      primary
      key="a"
      disabled={!npcs.length}
      command={{ type: 'attackWithAll', prompt: prompt.id, save }}
    >
      All {verb}
    </Send>
  </div>
{/if}
