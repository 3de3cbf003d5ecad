<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { ATTRIBUTES, READY_MADE, type ReadyMade as Made } from '@riposte/engine/systems/contests';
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

  const namesOf = (ids: string[]) =>
    [...table.setup.weapons, ...table.setup.spells]
      .filter(({ id }) => ids.includes(id))
      .map((weapon) => weapon.name);
  const load = () => import('./Builder.svelte');
</script>

<ReadyMade sheets={READY_MADE} bind:name={draft.fields.name} ondone={finish}>
  <Opener {load} props={{ ...draft.fields, ondone: finish }}>Roll my own</Opener>
  {#snippet details({ attributes, weapons, spells = [], armour }: Made)}
    <span class="row">
      {#each ATTRIBUTES as attribute (attribute)}
        {const score = $derived(attributes[attribute])}
        <span>{capitalised(attribute)} <strong class={{ accent: score > 4 }}>{score}</strong></span>
      {/each}
    </span>
    {[...namesOf([...weapons, ...spells]), armour ? `armour ${armour}` : 'no armour'].join(' · ')}
  {/snippet}
</ReadyMade>
