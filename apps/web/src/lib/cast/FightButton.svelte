<!-- Puts a character into the running fight, or takes them out of it. -->
<script lang="ts">
  import { isFighting, type CastMember, type Command, type Shapes } from '@riposte/engine';
  import { tableOf } from '../table/live-table.svelte.ts';

  let { character }: { character: CastMember } = $props();
  const table = tableOf<Shapes, Command & { character: string }>()();
  const send = (type: string) => table.send({ type, character: character.id });
</script>

{#if isFighting(table.play, character.id)}
  <button onclick={() => send('leaveFight')}>Leave fight</button>
{:else if table.play.fight && !table.isOut(character)}
  <button onclick={() => send('joinFight')}>
    {table.screens.view.joinsNextRound ? 'Join next round' : 'Join fight'}
  </button>
{/if}
