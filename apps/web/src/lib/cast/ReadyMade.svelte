<!-- A name, the system's ways to make a character, and tiles that each make one in a tap. -->
<script lang="ts" generics="Part extends WithReadyMade">
  import type { Snippet } from 'svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import ReadyMadeTiles, { type TileProps, type WithReadyMade } from './ReadyMadeTiles.svelte';

  let {
    name = $bindable(),
    ondone,
    children,
    ...tiles
  }: TileProps<Part> & { children: Snippet } = $props();
  const table = useTable();
  // A builder may have taken the name over and made the character.
  const draft = keepDraft('readyMade', () => ({ name: table.suggestedName }));
  if (table.cast.some(({ name }) => name === draft.fields.name.trim())) void draft.discard();
  $effect.pre(() => void (name = draft.fields.name));
  const finishing = (done?: () => void) => () => (done?.(), void draft.discard());
</script>

<div class="start">
  <TextField label="Character's name" bind:value={draft.fields.name} />
  {@render children()}
</div>
<ReadyMadeTiles {name} ondone={finishing(ondone)} {...tiles} />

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
