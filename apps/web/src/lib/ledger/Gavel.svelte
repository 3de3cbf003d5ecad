<!-- The narrator's way to correct or void a result. Nobody else sees it. -->
<script lang="ts">
  import Icon from '@lucide/svelte/icons/gavel';
  import { useTable } from '../table/live-table.svelte.ts';
  import { useStage } from './correcting.ts';

  let { result, part, label }: { result: string; part?: number; label: string } = $props();
  const table = useTable();
  const { correct } = useStage();
</script>

{#if table.isNarrator}
  <button
    class="quiet icon"
    aria-haspopup="dialog"
    aria-label={label}
    title="Correct or void"
    onclick={() => correct(result, part)}
  >
    <Icon size={18} />
  </button>
{/if}
