<script lang="ts">
  import Switch from '$lib/forms/Switch.svelte';

  let { on = $bindable() }: { on: boolean } = $props();
</script>

<Switch label="Keep it hidden" hint="From all but its holder and the narrator." bind:on />
