<script lang="ts">
  import { ATTRIBUTES, attributeName, type ContestsPart } from '@riposte/engine/systems/contests';
  import { Opener } from '$lib';
  import ReadyMade from '$lib/cast/ReadyMade.svelte';
  import { useContests } from '../table.ts';

  let { ondone }: { ondone?(): void } = $props();
  const table = useContests();

  const Start = ReadyMade<ContestsPart>;
  const load = () => import('./Builder.svelte');
</script>

<Start {ondone}>
  {#snippet children(props)}<Opener {load} {props}>Roll my own</Opener>{/snippet}
  {#snippet details({ attributes, weapons, spells = [], armour }, part)}
    {const arms = $derived([
      ...weapons.map((key) => part.weapons[key]),
      ...spells.map((key) => part.spells[key]),
    ])}
    <span class="row">
      {#each ATTRIBUTES as attribute (attribute)}
        {const score = $derived(attributes[attribute])}
        <span>
          {attributeName(table.setup, attribute)}
          <strong class={{ accent: score > 4 }}>{score}</strong>
        </span>
      {/each}
    </span>
    {[...arms.map((one) => one?.name), table.say(armour ? `armour ${armour}` : 'no armour')].join(
      ' · ',
    )}
  {/snippet}
</Start>
