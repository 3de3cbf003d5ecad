<!-- A dialog in which one tap on a face hands something over. -->
<script lang="ts" generics="Of extends object">
  import type { Snippet } from 'svelte';
  import Face from '$lib/faces/Face.svelte';
  import type { Draft, Problem } from '$lib/forms/draft.svelte.ts';
  import Restored from '$lib/forms/Restored.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import { takersAt } from './things.ts';

  interface Props {
    title: string;
    /** Who has it now. */
    giver?: string;
    draft: Draft<Of>;
    give(...takers: string[]): Promise<Problem>;
    /** Those who can each be given the same. */
    party?: string[];
    /** There is nothing to give yet. */
    isEmpty?: boolean;
    onclose(): void;
    children?: Snippet;
  }
  let { title, giver, draft, give, party = [], isEmpty, onclose, children }: Props = $props();
  const table = useTable();
  const takers = $derived(takersAt(table, giver));
  const disabled = $derived(draft.isSending || isEmpty);
  const ask = $derived(isEmpty ? 'Name a thing or a sum, then tap who gets it' : 'Tap who gets it');

  async function choose(...takers: string[]) {
    const close = onclose;
    if (await draft.send(() => give(...takers))) close();
  }
</script>

<TableDialog {title} {onclose}>
  <Restored {draft} />
  {@render children?.()}
  {#if draft.problem}<p class="problem" role="alert">{draft.problem}</p>{/if}
  <p class="eyebrow">{takers.length ? ask : 'Nobody is here to take it'}</p>
  <div class="tiles pairs">
    {#each takers as who (who.id)}
      <button {disabled} onclick={() => choose(who.id)}>
        <Face {who} size={2} isPassive /><bdi class="clipped">{who.name}</bdi>
      </button>
    {/each}
  </div>
  {#if party.length > 1}
    <button {disabled} onclick={() => choose(...party)}> Each of the party </button>{/if}
</TableDialog>

<style>
  .tiles > button {
    justify-content: start;
    min-width: 0;
    min-height: 3.2rem;
    padding-inline: 0.6rem;
  }
</style>
