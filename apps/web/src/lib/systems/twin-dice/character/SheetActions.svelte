<script lang="ts">
  import { isFighting } from '@riposte/engine';
  import type { Character } from '@riposte/engine/systems/twin-dice';
  import { Opener } from '$lib';
  import TryDialog from '../checks/TryDialog.svelte';
  import { rowsOf, useTwinDice } from '../table.ts';

  let { character }: { character: Character } = $props();
  const table = useTwinDice();

  const { id, name, role, dice, shown, harmLimit, fate } = $derived(character);
  const rows = $derived((shown && rowsOf(table, character)) ?? undefined);
  const like = $derived({ name, role, dice, harmLimit, rows });
</script>

{#if table.isNarrator && !fate}
  <Opener load={() => import('../harm/HarmDialog.svelte')} props={{ character }}>Harm</Opener>
  <Opener load={() => import('../checks/CallDialog.svelte')} props={{ chosen: [id] }}>
    Call for an attempt
  </Opener>
{:else if table.play.fight && !fate && !isFighting(table.play, id)}
  <Opener opens={TryDialog} props={{ actor: character }}>Try something</Opener>
{/if}
{#if table.isNarrator && role !== 'player'}
  <Opener load={() => import('./NpcDialog.svelte')} props={{ like }}>Add more like this</Opener>
{/if}
