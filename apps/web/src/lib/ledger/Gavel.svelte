<script lang="ts">
  import Icon from '@lucide/svelte/icons/gavel';
  import type { Snippet } from 'svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from '../table/live-table.svelte.ts';

  let { label, dialog }: { label: string; dialog: Snippet<[onclose: () => void]> } = $props();
  const table = useTable();
</script>

<!-- @component The narrator's way to correct or void something. Nobody else sees it. -->
{#if table.isNarrator}
  <Opener class="quiet icon" aria-label={label} title="Correct or void" {dialog}>
    <Icon size={18} />
  </Opener>
{/if}
