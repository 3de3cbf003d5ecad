<script lang="ts">
  import { MOST, type MatrixCommand } from '@riposte/engine/systems/action-matrix';
  import AddNpcsDialog, { type Npcs } from '$lib/cast/AddNpcsDialog.svelte';
  import QuickFields from './QuickFields.svelte';

  let { onclose }: { onclose(): void } = $props();
  let quick = $state({ dice: [6], toughness: 1 });

  function command(npcs: Npcs<'foe' | 'ally'>): MatrixCommand {
    return { type: 'addQuickNpcs', ...npcs, ...quick };
  }
</script>

<AddNpcsDialog roles={['foe', 'ally']} most={MOST.npcsAtOnce} {command} {onclose}>
  <QuickFields bind:quick />
</AddNpcsDialog>
