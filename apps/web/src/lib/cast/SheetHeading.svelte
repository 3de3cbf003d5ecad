<!-- The top of a sheet. Whoever runs the character can tap the face to change it. -->
<script lang="ts">
  import type { CastMember } from '@riposte/engine';
  import Face from '$lib/faces/Face.svelte';
  import FaceButton from '$lib/faces/FaceButton.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import { useTable } from '../table/live-table.svelte.ts';
  import { playedBy } from './characters.ts';

  interface Props {
    character: CastMember;
    size?: number;
    /** The name is just above it already. */
    isNamed?: boolean;
    line?: string;
  }
  let { character, size = 4, isNamed, line }: Props = $props();
  const table = useTable();
</script>

<div class="one-line">
  {#if table.mayActFor(character.id)}
    <FaceButton who={character} {size} />
  {:else}
    <Face who={character} {size} isPassive />
  {/if}
  <div class="grow">
    {#if !isNamed}<h2><bdi>{character.name}</bdi></h2>{/if}
    {#if line || isNamed}<p class="muted">{isolated(line ?? playedBy(table, character))}</p>{/if}
  </div>
</div>

<style>
  .one-line {
    gap: 0.85rem;
  }
</style>
