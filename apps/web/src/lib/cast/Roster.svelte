<!-- Everyone, in the groups that the system gives or else by role. -->
<script lang="ts" module>
  import type { CastMember } from '@riposte/engine';
  import { lazily } from '$lib/ui/lazily.ts';

  const RosterGroup = lazily(() => import('./RosterGroup.svelte')).part('default');

  export interface Group {
    id: string;
    name: string;
    members: CastMember[];
  }
</script>

<script lang="ts">
  import { groupsOf, ROLES, stemOf, type Role } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import AutopilotSwitch from '../autopilot/AutopilotSwitch.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import { pinnedSheets } from './characters.ts';
  import RosterRow from './RosterRow.svelte';
  import SheetFrame from './SheetFrame.svelte';
  import SheetHeading from './SheetHeading.svelte';
  import TableDialog from '../table/TableDialog.svelte';

  interface Props {
    groups?: Group[];
    /** The system's own names for the groups by role. */
    headings?: Partial<Record<Role, string>>;
    /** What a group has beside its name and below its rows. */
    beside?: Snippet<[Group]>;
    below?: Snippet<[Group]>;
    /** Whether a group has the narrator's switch. */
    takesAutopilot?(group: Group): boolean;
  }
  let {
    groups,
    headings,
    beside,
    below,
    takesAutopilot = ({ id }) => id !== 'hazard',
  }: Props = $props();
  const table = useTable();
  const { rollsFromSheets } = table.screens;

  const HEADINGS: Record<Role, string> = {
    player: 'Players',
    ally: 'Allies',
    foe: 'Foes',
    hazard: 'Hazards',
  };

  function byRole(): Group[] {
    // A sheet that opens in place would be there twice.
    const pinned = rollsFromSheets ? pinnedSheets(table) : [];
    const listed = table.cast.filter((character) => !pinned.includes(character));
    return ROLES.flatMap((role) => {
      const members = listed.filter((character) => character.role === role);
      return members.length ? { id: role, name: headings?.[role] ?? HEADINGS[role], members } : [];
    });
  }

  const firstOwn = $derived(table.ownCharacters[0]?.id);
  let opened = $derived(rollsFromSheets ? firstOwn : undefined);
  const inDialog = $derived(table.cast.filter(({ id }) => id === opened && !rollsFromSheets));
  // Or the sheet of someone removed would spring open when they are brought back.
  $effect(() => {
    if (!table.cast.some(({ id }) => id === opened)) opened = undefined;
  });
  const rolling = $derived(table.draft?.character);
  $effect(() => {
    if (rollsFromSheets && rolling && rolling !== pinnedSheets(table)[0]?.id) opened = rolling;
  });
</script>

{#snippet row(character: CastMember)}
  {const isOpen = $derived(opened === character.id)}
  <RosterRow
    {character}
    aria-expanded={rollsFromSheets && isOpen}
    aria-haspopup={rollsFromSheets ? undefined : 'dialog'}
    onclick={() => (opened = isOpen ? undefined : character.id)}
  />
  {#if rollsFromSheets && isOpen}
    <div class="opened stack">
      <SheetHeading {character} size={2.75} isNamed />
      <SheetFrame {character} />
    </div>
  {/if}
{/snippet}

{#each groups ?? byRole() as group (group.id)}
  <div class="stack tight" role="group" aria-label={group.name}>
    <div class="spread">
      <h2 class="eyebrow grow"><bdi>{group.name}</bdi></h2>
      <span class="small muted">{@render beside?.(group)}</span>
    </div>
    {#if table.isNarrator && takesAutopilot(group)}
      <AutopilotSwitch characters={group.members.filter(({ id }) => table.runs(id))} />
    {/if}
    {#each groupsOf(group.members) as alike (`${alike.members[0].role} ${alike.members.length > 1 ? stemOf(alike.members[0].name) : alike.id}`)}
      {#if alike.members.length > 1}
        <RosterGroup {alike} {opened} {row} />
      {:else}
        {@render row(alike.members[0])}
      {/if}
    {/each}
    {@render below?.(group)}
  </div>
{/each}
{#each inDialog as character (character.id)}
  <TableDialog title={character.name} onclose={() => (opened = undefined)}>
    <SheetHeading {character} isNamed />
    <SheetFrame {character} />
  </TableDialog>
{/each}

<style>
  .opened {
    margin-bottom: 0.75rem;
  }
</style>
