<script lang="ts">
  import { WORKINGS, type Spell } from '@riposte/engine/systems/contests';
  import type { Snippet } from 'svelte';
  import ItemRow from '$lib/cast/ItemRow.svelte';
  import { useContests } from '../table.ts';
  import { factsOf } from './facts.ts';

  let { spells, dialog }: { spells: Spell[]; dialog?: Snippet<[Spell, () => void]> } = $props();
  const table = useContests();
</script>

{#each spells as spell (spell.id)}
  {#snippet edit(onclose: () => void)}{@render dialog?.(spell, onclose)}{/snippet}
  <ItemRow
    name={spell.name}
    die={WORKINGS[spell.effect].die}
    facts={factsOf(spell).map(table.say)}
    edit={dialog && edit}
  />
{/each}
