<script lang="ts">
  import { Opener } from '$lib';
  import CallDialog from '../checks/CallDialog.svelte';
  import { Send, useMatrix } from '../table.ts';
  import AwardDialog from './AwardDialog.svelte';

  const table = useMatrix();
</script>

<Opener opens={AwardDialog}>Award stars</Opener>
{#if table.play.fight}
  <Opener opens={CallDialog}>Call for a roll</Opener>
{:else}
  <Send command={{ type: 'rest' }} title="Wounds can be treated again">Rest</Send>
{/if}
