<!-- The narrator's part of an entry: what only they know, and what they can do with it. -->
<script lang="ts">
  import { capitalised, isInScene, isPerson, neutralsIn, type Met } from '@riposte/engine';
  import type { SharedCommand } from '@riposte/engine';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { speakingAt } from '$lib/story/speaking.svelte.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { closeDialogs } from '$lib/ui/Dialog.svelte';
  import Markdown from '$lib/ui/Markdown.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { dossierOf } from '../entries.ts';
  import EditDialog from './EditDialog.svelte';
  import JoinDialog from './JoinDialog.svelte';
  import Memberships from './Memberships.svelte';

  let { entry }: { entry: Met } = $props();
  const table = useTable();
  const { id, name, kind } = $derived(entry);
  const { secret, rank, sheet, unshown } = $derived(dossierOf(table, id));
  const member = $derived(table.play.characters[id]);
  const isHere = $derived(
    member ? isInScene(table, member) : neutralsIn(table.view).some((one) => one.id === id),
  );
  const isOne = $derived(isPerson(entry) && !entry.group);
  const side = $derived(member ? kind : 'neutral');

  const SIDES = {
    foe: {
      label: 'Make a foe',
      words: 'They are listed as a foe, and everyone can see their sheet.',
    },
    ally: {
      label: 'Make an ally',
      words: 'They go with the party, and everyone can see their sheet.',
    },
    neutral: { label: 'Make neutral', words: 'They leave any fight, and their sheet is put away.' },
  };

  function toTheTable() {
    table.tab = 'table';
    closeDialogs();
  }

  const sendAndLook = async (command: SharedCommand) => (await table.send(command)) && toTheTable();

  function speak() {
    toTheTable();
    speakingAt(table).speakAs(id);
  }
</script>

{#if isPerson(entry)}<Memberships person={entry} />{/if}

{#if secret ?? (isOne && !member)}
  <div class="alone card stack tight" role="group" aria-label="For you alone">
    <h3 class="small">For you alone</h3>
    {#if secret}<Markdown text={secret} />{/if}
    {#if isOne && !member}
      <p class="small">
        {rank || !sheet ? `Rank: ${capitalised(rank ?? 'regular')}` : 'A sheet of their own'}
      </p>
    {/if}
    <div class="split">
      {#if secret}
        <Opener class="small" load={() => import('./RevealDialog.svelte')} props={{ entry }}>
          Reveal the secret
        </Opener>
      {/if}
      {#if isOne && !member && table.screens.hasForecasts}
        <Opener class="small" load={() => import('./TrialDialog.svelte')} props={{ entry }}>
          Roll for them
        </Opener>
      {/if}
    </div>
  </div>
{/if}

{#if unshown}
  <button class="primary" onclick={() => table.send({ type: 'showFaction', entry: id })}>
    Show it to the players
  </button>
{/if}
{#if isOne}
  <div class="split">
    {#if isHere}
      <button class="small" onclick={() => sendAndLook({ type: 'showPerson', character: id })}>
        Spotlight
      </button>
      <button class="small" onclick={speak}>Speak as them</button>
      <button
        class="small"
        onclick={() => sendAndLook({ type: 'setPresent', characters: [id], present: false })}
      >
        Send away
      </button>
    {:else}
      <button class="small" onclick={() => sendAndLook({ type: 'bringBack', entry: id })}>
        Bring into the scene
      </button>
    {/if}
  </div>
  <div class="split">
    {#each ['foe', 'ally', 'neutral'] as const as to (to)}
      {#if to !== side || (to === 'neutral' && kind !== to)}
        <Confirm
          class="small"
          label={SIDES[to].label}
          question="{SIDES[to].label}{to === 'neutral' ? ':' : ' of'} {name}?"
          onconfirm={() => table.send({ type: 'takeSide', entry: id, side: to })}
        >
          {SIDES[to].words} Their secret stays yours.
        </Confirm>
      {/if}
    {/each}
  </div>
{/if}
<div class="split">
  <Opener class="quiet small" opens={EditDialog} props={{ entry }}>Edit</Opener>
  {#if isPerson(entry)}
    <Opener class="quiet small" opens={JoinDialog} props={{ entry }}>Add a faction</Opener>
  {/if}
  <Confirm
    class="quiet small"
    label="Remove"
    question="Take {name} out of the journal?"
    onconfirm={() => table.send({ type: 'forgetMet', entry: id })}
  >
    This cannot be undone. The story and the cast stay as they are.
  </Confirm>
</div>

<style>
  .alone {
    --muted: var(--text);
    --control: color-mix(in srgb, var(--friend) 18%, transparent);
    --control-hover: color-mix(in srgb, var(--friend) 34%, transparent);
    background: var(--friend-ground);
  }
  h3 {
    color: var(--friend);
    font-family: var(--sans);
    font-weight: 400;
  }
</style>
