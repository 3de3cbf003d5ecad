<!-- Brings people into the scene, and takes them out. Each tap counts at once. -->
<script lang="ts">
  import { groupsOf, idsOf, isInScene, neutralsIn } from '@riposte/engine';
  import Face from '$lib/faces/Face.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import TableDialog from '../table/TableDialog.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  const here = $derived(table.cast.filter((one) => isInScene(table, one)));
  const neutrals = $derived(neutralsIn(table.view));
  const npcs = $derived([...here.filter(({ role }) => role !== 'player'), ...neutrals]);
  /** One who is taken out stays in the list, so that a slip can be put right. */
  const listed = neutralsIn(table.view);
  const set = (characters: string[], present: boolean) =>
    table.send({ type: 'setPresent', characters, present });
</script>

<TableDialog title="Who is here" {onclose}>
  <p class="muted small">
    Those you add come into the scene. Players and the allies who are with them go on to the next.
  </p>
  <div class="row">
    {#each groupsOf(table.cast) as { id, name, members } (id)}
      {#if members.length > 1}
        {const isHere = $derived(members.every((one) => here.includes(one)))}
        <Chip type="checkbox" checked={isHere} onchange={() => set(idsOf(members), !isHere)}>
          <bdi>{name}</bdi>
        </Chip>
      {/if}
      {#each members as one (one.id)}
        {const isHere = $derived(here.includes(one))}
        <Chip type="checkbox" checked={isHere} onchange={() => set([one.id], !isHere)}>
          <Face who={one} size={1.7} /><bdi>{one.name}</bdi>
        </Chip>
      {/each}
    {/each}
    {#each listed.filter(({ id }) => !(id in table.play.characters)) as one (one.id)}
      {const isHere = $derived(idsOf(neutrals).includes(one.id))}
      <Chip
        type="checkbox"
        checked={isHere}
        onchange={() =>
          isHere ? set([one.id], false) : table.send({ type: 'bringBack', entry: one.id })}
      >
        <Face who={one} size={1.7} /><bdi>{one.name}</bdi>
      </Chip>
    {/each}
  </div>
  <button disabled={!npcs.length} onclick={() => set(idsOf(npcs), false)}>Only the players</button>
</TableDialog>
