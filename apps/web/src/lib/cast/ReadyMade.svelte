<!-- A name, the system's ways to make a character, and tiles that each make one in a tap. -->
<script lang="ts" generics="Part extends WithReadyMade">
  import type { Snippet } from 'svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import ReadyMadeTiles, { type TileProps, type WithReadyMade } from './ReadyMadeTiles.svelte';

  interface Props extends Omit<TileProps<Part>, 'name'> {
    /** Is given what a builder needs in order to take the name over. */
    children: Snippet<[{ name: string; ondone(): void }]>;
  }

  let { ondone, children, ...tiles }: Props = $props();
  const table = useTable();
  const draft = keepDraft('readyMade', () => ({ name: table.suggestedName }));
  const finishing = (done?: () => void) => () => (done?.(), void draft.discard());
  const making = $derived({ name: draft.fields.name, ondone: finishing(ondone) });
</script>

<div class="start">
  <TextField label="Character's name" bind:value={draft.fields.name} />
  {@render children(making)}
</div>
<ReadyMadeTiles {...making} {...tiles} />

<style>
  .start {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: end;
  }
  .start > :global(*) {
    flex: 1 1 auto;
  }
  .start > :global(.field) {
    flex: 9 1 10rem;
  }
</style>
