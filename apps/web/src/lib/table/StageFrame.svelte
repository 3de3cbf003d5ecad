<!-- What every system's stage has: a newcomer's form, and the one correction dialog. -->
<script lang="ts" generics="Result extends { id: string }">
  import type { Component, Snippet } from 'svelte';
  import { setCorrect } from '$lib/ledger/correcting.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { useTable } from './live-table.svelte.ts';

  interface Props {
    /** Every result that a gavel can open. */
    ledger?: Result[];
    /** Downloads the dialog, which players never see. */
    correction?(): Promise<{ default: Component<{ result: Result; onclose(): void }> }>;
    /** When this changes there is something new at the top, and the stage scrolls there. */
    newest?: string;
    oncreate?(): void;
    children: Snippet;
  }
  let { ledger = [], correction, newest, oncreate, children }: Props = $props();
  const table = useTable();
  const { NewCharacter } = table.screens;

  // Play goes on under the dialog, so it keeps the result even once that has left the stage.
  let opened = $state.raw<Result>();
  const find = (id: string) => ledger.find((result) => result.id === id);
  setCorrect((id) => (opened = find(id)));
  const onclose = (): void => void (opened = undefined);

  const moment = $derived(table.isNewcomer ? undefined : newest);
  function showNewest(top: HTMLElement) {
    if (moment) top.closest('section')?.scrollTo({ top: 0 });
  }
</script>

<span hidden {@attach showNewest}></span>
{#if table.isNewcomer}
  <h2>Who will you be?</h2>
  <div class="creation stack"><NewCharacter ondone={oncreate} /></div>
{/if}
{@render children()}
{#if opened && correction}
  <Lazy load={correction} props={{ result: find(opened.id) ?? opened, onclose }} />
{/if}

<style>
  .creation :global(.foot) {
    position: sticky;
    bottom: -0.35rem;
    z-index: 2;
  }
</style>
