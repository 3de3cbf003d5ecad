<!-- The setting's ready-made characters. A tap makes one. -->
<script lang="ts" module>
  import type { Command, ReadyMadeTile, Role, Shapes } from '@riposte/engine';
  import type { Snippet } from 'svelte';

  export type WithReadyMade = { readyMade: Record<string, ReadyMadeTile> };

  export interface TileProps<Part extends WithReadyMade> {
    name: string;
    /** Their side, in a system that lets the narrator choose it. */
    role?: Role;
    ondone?(): void;
    /** A tile's last lines. */
    details: Snippet<[sheet: Part['readyMade'][string], part: Part]>;
  }
</script>

<script lang="ts" generics="Part extends WithReadyMade">
  import type { SettingLists } from '@riposte/protocol';
  import Face from '$lib/faces/Face.svelte';
  import Lists from '../setting/Lists.svelte';
  import { tableOf } from '../table/live-table.svelte.ts';

  let { name, role, ondone, details }: TileProps<Part> = $props();
  const table = tableOf<Shapes, Command>()();
  let isTaking = $state(false);

  async function take(readyMade: string, title: string) {
    // The tiles are gone by the time that the answer comes.
    const done = ondone;
    isTaking = true;
    const command = { type: 'takeReadyMade', name: name.trim() || title, role, readyMade };
    const isTaken = await table.send(command);
    isTaking = false;
    if (isTaken) done?.();
  }
</script>

<Lists>
  {#snippet children({ part }: SettingLists<Part>)}
    {const sheets = $derived(Object.entries(part.readyMade))}
    {#if sheets.length}<p class="eyebrow">Or take one, ready to play</p>{/if}
    <div class="tiles settling">
      {#each sheets as [id, sheet] (id)}
        {const { title, knack, face } = $derived(sheet)}
        <button disabled={isTaking} onclick={() => take(id, title)}>
          <span class="one-line">
            <Face who={{ name: title, role: role ?? 'player', face }} size={3.25} />
            <span class="lines">
              <strong class="told">{title}</strong>
              <span class="small">{knack}</span>
            </span>
          </span>
          <span class="stack tight small muted">
            {@render details(sheet as Part['readyMade'][string], part)}
          </span>
        </button>
      {/each}
    </div>
  {/snippet}
</Lists>

<style>
  .tiles {
    --tile: 17rem;
    gap: 0.5rem;
  }
  .tiles > button {
    display: grid;
    gap: 0.45rem;
    place-content: start stretch;
    padding: 0.7rem 0.8rem;
    border: 1px solid var(--control);
    background: var(--card);
    font-weight: 400;
    text-align: start;
  }
  .tiles > button:hover {
    border-color: var(--decision);
  }
  .muted :global(strong:not(.accent)) {
    color: var(--text);
  }
  .told {
    font-size: 1.2rem;
    font-weight: 600;
  }
</style>
