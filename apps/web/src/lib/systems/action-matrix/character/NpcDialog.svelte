<script lang="ts">
  import { MOST, type MatrixCommand } from '@riposte/engine/systems/action-matrix';
  import { keepDraft } from '$lib';
  import AddNpcsDialog, { type Npcs } from '$lib/cast/AddNpcsDialog.svelte';
  import QuickFields from './QuickFields.svelte';

  let { onclose }: { onclose(): void } = $props();
  const draft = keepDraft('npcs', () => ({ dice: [6], toughness: 1 }));

  function command(npcs: Npcs<'foe' | 'ally'>): MatrixCommand {
    return { type: 'addQuickNpcs', ...npcs, ...draft.fields };
  }
</script>

<AddNpcsDialog roles={['foe', 'ally']} most={MOST.npcsAtOnce} {draft} {command} {onclose}>
  <QuickFields bind:quick={draft.fields} />
</AddNpcsDialog>
