<!-- The part of every sheet that holds things, money, milestones and notes. -->
<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import { stashOf, type CastMember } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { counted } from '$lib/ui/text.ts';
  import Thing from './Thing.svelte';
  import { sumOf, thingsOf } from './things.ts';

  interface Props {
    character: CastMember;
    /** On paper, hidden things are left out unless they are asked for. */
    paper?: { withSecrets: boolean };
  }
  let { character, paper }: Props = $props();
  const table = useTable();
  const { loadGrowthDialog } = table.screens;

  const { id, role, money = 0, notes = [], milestones = 0 } = $derived(character);
  const isMine = $derived(!paper && table.mayActFor(id));
  const showsHidden = $derived(paper?.withSecrets ?? true);
  const stash = $derived(showsHidden ? stashOf(table.view, id) : {});
  const things = $derived(thingsOf(table, character).filter((one) => showsHidden || !one.hidden));
  const purse = $derived(
    sumOf(table, money) + (stash.money ? `, and ${stash.money.toLocaleString('en')} hidden` : ''),
  );
  const hasAny = $derived(things.length > 0 || money > 0 || Boolean(stash.money));
  const whose = $derived({ character });
</script>

{#if milestones}
  <div class="milestones spread">
    <strong>★ {counted(milestones, 'milestone')}</strong>
    {#if isMine}
      <span class="one-line">
        {#if table.isNarrator}
          <button
            class="quiet small"
            onclick={() => table.send({ type: 'withdrawMilestone', character: id })}
          >
            Take one back
          </button>
        {/if}
        {#if loadGrowthDialog}
          <Opener primary={!table.isNarrator} load={loadGrowthDialog} props={whose}>Spend</Opener>
        {/if}
      </span>
    {/if}
  </div>
{/if}

{#if hasAny || isMine || role === 'player'}
  <div class="stack tight" role="group" aria-label="Belongings">
    <div class="spread">
      <p class="eyebrow">Belongings</p>
      {#if isMine}
        <Opener
          class="small"
          title="Purse"
          load={() => import('./PurseDialog.svelte')}
          props={whose}
        >
          <Coins size={16} />{purse}
        </Opener>
      {:else}
        <p class="small">{purse}</p>
      {/if}
    </div>
    <ul class="stack tight" hidden={!things.length}>
      {#each things as item (item.id)}<Thing {character} {item} {isMine} />{/each}
    </ul>
    {#if isMine && table.isNarrator && role !== 'player' && hasAny}
      <Opener load={() => import('./GiveDialog.svelte')} props={whose}>Give it all to…</Opener>
    {/if}
    {#if isMine && (stash.offers || stash.requests)}
      <Lazy load={() => import('./Waiting.svelte')} props={whose} />
    {/if}
  </div>
{/if}

{#if notes.length}
  <div class="stack tight">
    <p class="eyebrow">Notes</p>
    <ul aria-label="Notes">
      {#each notes as note, index (index)}<li class="told" dir="auto">{note}</li>{/each}
    </ul>
  </div>
{/if}

{#if isMine || (!paper && role === 'player' && table.seat in table.campaign.seats)}
  <div class="tools split screen-only">
    {#if isMine}
      <Opener aria-label="Add a thing" load={() => import('./ThingDialog.svelte')} props={whose}>
        Add
      </Opener>
      <Opener disabled={!hasAny} load={() => import('./TradeDialog.svelte')} props={whose}>
        Trade
      </Opener>
      <Opener
        aria-label="Notes on the sheet"
        load={() => import('./NotesDialog.svelte')}
        props={whose}
      >
        Notes
      </Opener>
    {/if}
    <Opener load={() => import('./HistoryDialog.svelte')} props={whose}>History</Opener>
  </div>
{/if}

<style>
  .milestones {
    min-height: var(--touch);
    padding: 0.25rem 0.25rem 0.25rem 0.7rem;
    border-radius: var(--radius);
    background: var(--friend-ground);
  }
  .eyebrow {
    flex: none;
  }
  .tools {
    gap: 0.3rem;
  }
  .tools > :global(button) {
    padding-inline: 0.2rem;
    font-size: 0.85rem;
  }
</style>
