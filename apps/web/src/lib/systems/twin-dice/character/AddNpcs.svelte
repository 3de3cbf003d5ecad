<script lang="ts">
  import Opener from '$lib/ui/Opener.svelte';
  import type { NpcDraft } from './npc-draft.ts';
  import NpcDialog from './NpcDialog.svelte';

  let { like }: { like?: NpcDraft } = $props();
</script>

<Opener data-key={like ? undefined : 'a'}>
  {like ? 'Add more like this' : 'Add NPCs'}
  {#snippet dialog(onclose)}<NpcDialog {like} {onclose} />{/snippet}
</Opener>
