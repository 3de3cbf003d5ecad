<script lang="ts">
  import type { TwinDiceResult } from '@riposte/engine/systems/twin-dice';
  import type { Correcting } from '$lib/ledger/correcting.ts';
  import CorrectionDialog from '$lib/ledger/CorrectionDialog.svelte';
  import RereadDialog from './RereadDialog.svelte';

  let { result, onclose }: Correcting<TwinDiceResult> = $props();
</script>

{#if result.kind === 'harm'}
  <CorrectionDialog {result} title="Correct the harm to {result.who.name}" {onclose} />
{:else}
  <RereadDialog {result} {onclose} />
{/if}
