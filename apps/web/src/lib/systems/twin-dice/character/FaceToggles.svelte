<script lang="ts">
  import Toggles from '$lib/forms/Toggles.svelte';

  let {
    label,
    faces,
    values = $bindable(),
  }: { label: string; faces: number[]; values: number[] } = $props();
  const options = $derived(
    [...new Set(faces)].sort((a, b) => a - b).map((value) => ({ value, label: String(value) })),
  );
</script>

{#if options.length}<Toggles {label} {options} bind:values />{/if}
