<script lang="ts">
  import { plainOptions, Toggles } from '$lib';

  let {
    label,
    faces,
    values = $bindable(),
  }: { label: string; faces: number[]; values: number[] } = $props();
  const options = $derived(plainOptions([...new Set(faces)].sort((a, b) => a - b)));
</script>

{#if options.length}<Toggles {label} {options} bind:values />{/if}
