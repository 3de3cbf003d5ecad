<!-- Every number that a character has, for a system that draws no sheet of its own. -->
<script lang="ts">
  import type { CastMember } from '@riposte/engine';

  let { character }: { character: CastMember } = $props();
  const numbers = $derived(Object.entries(character).filter(([, value]) => Number.isFinite(value)));
</script>

<span class="row">
  {#each numbers as [name, value] (name)}<span>{name} <strong>{value}</strong></span>{/each}
</span>
