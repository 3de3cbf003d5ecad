<script lang="ts">
  import type { ContestsResult } from '@riposte/engine/systems/contests';
  import type { Correcting } from '$lib/ledger/correcting.ts';
  import RulingDialog from '../chain/RulingDialog.svelte';
  import RereadDialog from './RereadDialog.svelte';

  let { result, part, onclose }: Correcting<ContestsResult> = $props();
</script>

{#if result.kind === 'chain'}
  <RulingDialog {result} {part} {onclose} />
{:else}
  <RereadDialog {result} {onclose} />
{/if}
