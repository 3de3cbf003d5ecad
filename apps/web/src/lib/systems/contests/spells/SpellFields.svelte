<!-- The spells that a character knows. A player is offered a school only while they have room in it. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { roomFor, SCHOOLS, type Attributes, type School } from '@riposte/engine/systems/contests';
  import { namedOptions, Toggles } from '$lib';
  import { useContests } from '../table.ts';
  import { factsOf } from './facts.ts';

  let { spells = $bindable(), attributes }: { spells?: string[]; attributes: Attributes } =
    $props();
  const table = useContests();
  // What the narrator has granted stays, however little room there is.
  const granted = spells ?? [];

  const schools = $derived(
    (Object.keys(SCHOOLS) as School[]).map((school) => {
      const listed = table.setup.spells.filter((spell) => spell.school === school);
      const isOf = (id: string) => listed.some((spell) => spell.id === id);
      const room = Math.max(roomFor(school, { attributes }), granted.filter(isOf).length);
      return { school, listed, isOf, room: table.isNarrator ? Infinity : room };
    }),
  );

  /** Past the room, the earliest choice gives way. */
  function choose({ isOf, room }: (typeof schools)[number], own: string[]) {
    spells = [...(spells ?? []).filter((id) => !isOf(id)), ...(room ? own.slice(-room) : [])];
  }
  // A lower attribute, chosen afterwards, takes back what it has no room for.
  $effect(() => {
    for (const one of schools) {
      const own = spells?.filter(one.isOf) ?? [];
      if (own.length > one.room) choose(one, own);
    }
  });
</script>

{#each schools.filter(({ listed, room }) => listed.length && room) as one (one.school)}
  {const { school, listed, isOf, room } = $derived(one)}
  {const most = $derived(table.isNarrator ? '' : `, up to ${room}`)}
  <div>
    <Toggles
      label={table.say(`${capitalised(school)} spells (${capitalised(SCHOOLS[school])}${most})`)}
      options={namedOptions(listed, (spell) => table.say(factsOf(spell).slice(1).join(' · ')))}
      bind:values={() => spells?.filter(isOf) ?? [], (own) => choose(one, own)}
    />
  </div>
{/each}

<style>
  div :global(.row) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
  }
</style>
