<script lang="ts">
  import { ATTRIBUTES, attributeName, type ContestsPart } from '@riposte/engine/systems/contests';
  import { keepDraft, Opener } from '$lib';
  import ReadyMade from '$lib/cast/ReadyMade.svelte';
  import { useContests } from '../table.ts';

  let { ondone }: { ondone?(): void } = $props();
  const table = useContests();
  const draft = keepDraft('name', () => ({ name: table.suggestedName }));
  function finish() {
    void draft.discard();
    ondone?.();
  }

  const Start = ReadyMade<ContestsPart>;
  const load = () => import('./Builder.svelte');
</script>

<Start bind:name={draft.fields.name} ondone={finish}>
  <Opener {load} props={{ ...draft.fields, ondone: finish }}>Roll my own</Opener>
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
