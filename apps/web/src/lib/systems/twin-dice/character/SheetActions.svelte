<script lang="ts">
  import { isInCombat, type Character } from '@riposte/engine/systems/twin-dice';
  import { Opener } from '$lib';
  import TryDialog from '../checks/TryDialog.svelte';
  import { rowsOf, Send, useTwinDice } from '../table.ts';

  let { character }: { character: Character } = $props();
  const table = useTwinDice();

  const { id, name, role, dice, shown, harmLimit, fate } = $derived(character);
  const rows = $derived((shown && rowsOf(table, character)) ?? undefined);
  const like = $derived({ name, role, dice, harmLimit, rows });
  const isFighting = $derived(isInCombat(table.play, id));
</script>

{#if table.isNarrator && !fate}
  <Opener load={() => import('../harm/HarmDialog.svelte')} props={{ character }}>Harm</Opener>
  <Opener load={() => import('../checks/CallDialog.svelte')} props={{ chosen: [id] }}>
    Call for an attempt
  </Opener>
  {#if table.play.combat}
    <Send command={{ type: 'setFighting', character: id, on: !isFighting }}>
      {isFighting ? 'Take out of the fight' : 'Join next round'}
    </Send>
  {/if}
{:else if table.play.combat && !fate && !isFighting}
  <Opener opens={TryDialog} props={{ actor: character }}>Try something</Opener>
{/if}
{#if table.isNarrator && role !== 'player'}
  <Opener load={() => import('./NpcDialog.svelte')} props={{ like }}>Add more like this</Opener>
{/if}
