<!-- The narrator's way to correct or void a result. Nobody else sees it. -->
<script lang="ts">
  import Icon from '@lucide/svelte/icons/gavel';
  import { useTable } from '../table/live-table.svelte.ts';
  import { useCorrect } from './correcting.ts';

  let { result, label }: { result: string; label: string } = $props();
  const table = useTable();
  const correct = useCorrect();
</script>

{#if table.isNarrator}
  <button
    class="quiet icon"
    aria-haspopup="dialog"
    aria-label={label}
    title="Correct or void"
    onclick={() => correct(result)}
  >
    <Icon size={18} />
  </button>
{/if}
