<!-- What every system's stage has: a newcomer's form, the earlier results, and the one correction dialog. -->
<script lang="ts" generics="Own extends Result">
  import History from '@lucide/svelte/icons/history';
  import { entryIn, type LedgerEntry, type Result } from '@riposte/engine';
  import type { Component, Snippet } from 'svelte';
  import { setStage, type Correcting } from '$lib/ledger/correcting.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from '../table/live-table.svelte.ts';

  interface Props {
    /** Downloads the dialog with the system's own ruling. Players never see it. */
    correction?: () => Promise<{ default: Component<Correcting<Own>> }>;
    /** What came of a result, in a sentence or two. */
    aftermathOf?: (result: LedgerEntry<Own>) => string;
    /** When this changes there is something new at the top, and the stage scrolls there. */
    newest?: string;
    oncreate?(): void;
    children: Snippet;
  }
  let {
    correction = () => import('$lib/ledger/CorrectionDialog.svelte'),
    aftermathOf,
    newest,
    oncreate,
    children,
  }: Props = $props();
  const table = useTable();
  const { NewCharacter } = table.screens;

  // Play goes on under the dialog, so it keeps the result even if an undo takes that from the ledger.
  let opened = $state.raw<Omit<Correcting<Own>, 'onclose'>>();
  const find = (id: string) => entryIn(table.play, id) as LedgerEntry<Own> | undefined;
  setStage({
    correct(id, part) {
      const result = find(id);
      opened = result && { result, part };
    },
    aftermathOf: (result) => aftermathOf?.(result as LedgerEntry<Own>) ?? '',
  });
  const onclose = (): void => void (opened = undefined);

  // Whoever played a removed character still does, for when they are restored.
  const wasRemoved = $derived(Object.values(table.campaign.players).includes(table.seat));

  const moment = $derived(table.isNewcomer ? undefined : newest);
  function showNewest(top: HTMLElement) {
    if (moment) top.closest('section')?.scrollTo({ top: 0 });
  }
</script>

<span hidden {@attach showNewest}></span>
{#if table.isNewcomer}
  {#if wasRemoved}
    <p class="card" role="status">
      The narrator has taken your character off the table, and can bring them back. Ask, or make
      another.
    </p>
  {/if}
  <h2>Who will you be?</h2>
  <div class="creation stack"><NewCharacter ondone={oncreate} /></div>
{/if}
{@render children()}
{#if table.isNarrator && table.play.ledger.length}
  <Opener class="quiet" load={() => import('$lib/ledger/EarlierResults.svelte')}>
    <History size={18} /> Earlier results
  </Opener>
{/if}
{#if opened}
  {const result = $derived(find(opened.result.id) ?? opened.result)}
  <Lazy load={correction} props={{ result, part: opened.part, onclose }} />
{/if}

<style>
  .creation :global(.foot) {
    position: sticky;
    bottom: -0.75rem;
    z-index: 2;
    margin-block: -0.4rem;
    padding-block: 0.4rem;
    background: var(--page);
  }
</style>
