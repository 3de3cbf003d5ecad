<script lang="ts">
  import DeadEnd from '$lib/home/DeadEnd.svelte';
</script>

<DeadEnd title="This page could not be opened">
  Check your connection and that you have the whole link, then reload.
</DeadEnd>
