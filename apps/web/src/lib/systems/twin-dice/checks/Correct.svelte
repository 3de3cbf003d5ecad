<script lang="ts">
  import type { Attempt } from '@riposte/engine/systems/twin-dice';
  import Gavel from '$lib/ledger/Gavel.svelte';
  import RereadDialog from './RereadDialog.svelte';

  let { attempt }: { attempt: Attempt } = $props();
</script>

<Gavel label="Correct {attempt.who.name}'s attempt">
  {#snippet dialog(onclose)}<RereadDialog {attempt} {onclose} />{/snippet}
</Gavel>
