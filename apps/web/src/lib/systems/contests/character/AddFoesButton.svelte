<script lang="ts">
  import Opener from '$lib/ui/Opener.svelte';
  import AddFoesDialog from './AddFoesDialog.svelte';
</script>

<Opener data-key="a">
  Add foes
  {#snippet dialog(onclose)}<AddFoesDialog {onclose} />{/snippet}
</Opener>
