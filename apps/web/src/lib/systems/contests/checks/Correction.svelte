<script lang="ts">
  import type { Result } from '@riposte/engine/systems/contests';
  import RulingDialog from '../chain/RulingDialog.svelte';
  import type { Linked } from './ledger.ts';
  import RereadDialog from './RereadDialog.svelte';

  let { result, onclose }: { result: Result | Linked; onclose(): void } = $props();
</script>

{#if result.kind === 'link'}
  <RulingDialog {...result} {onclose} />
{:else}
  <RereadDialog {result} {onclose} />
{/if}
