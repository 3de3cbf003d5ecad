<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import type { Attempt } from '@riposte/engine/systems/twin-dice';
  import Opener from '$lib/ui/Opener.svelte';
  import RereadDialog from './RereadDialog.svelte';
  import { useTwinDice } from './table.ts';

  let { attempt }: { attempt: Attempt } = $props();
  const table = useTwinDice();
</script>

{#if table.isNarrator}
  <Opener
    class="quiet icon"
    aria-label="Correct {attempt.who.name}'s attempt"
    title="Correct or void"
  >
    <Gavel size={18} />
    {#snippet dialog(onclose)}<RereadDialog {attempt} {onclose} />{/snippet}
  </Opener>
{/if}
