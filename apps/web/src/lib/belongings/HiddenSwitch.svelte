<script lang="ts">
  import Switch from '$lib/forms/Switch.svelte';

  let { on = $bindable() }: { on: boolean } = $props();
</script>

<Switch label="Keep it hidden" hint="Only its holder's player and the narrator know." bind:on />
