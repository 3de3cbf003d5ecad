<script lang="ts">
  import { Opener } from '$lib';
  import { Send, useMatrix } from '../table.ts';

  const table = useMatrix();
</script>

<Opener load={() => import('./AwardDialog.svelte')}>Award stars</Opener>
{#if table.play.fight}
  <Opener load={() => import('../checks/CallDialog.svelte')}>Call for a roll</Opener>
{:else}
  <Send command={{ type: 'rest' }} title={table.say('Wounds can be treated again')}>Rest</Send>
{/if}
