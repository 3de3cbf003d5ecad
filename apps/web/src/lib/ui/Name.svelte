<!-- A name on one line. A long one is cut before its number, which is all that tells "Smuggler 3" from "Smuggler 4". -->
<script lang="ts">
  let { name }: { name: string } = $props();
  const stem = $derived(name.replace(/ \d+$/, ''));
</script>

<bdi title={name}>
  <span class="clipped">{stem}</span><span class="number">{name.slice(stem.length)}</span>
</bdi>

<style>
  bdi {
    display: flex;
    min-width: 0;
    max-width: 100%;
  }
  .number {
    flex: none;
    white-space: pre;
  }
</style>
