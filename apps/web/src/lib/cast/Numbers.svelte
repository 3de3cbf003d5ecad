<!-- Every number that a character has, for a system that draws no sheet of its own. -->
<script lang="ts">
  import type { CastMember } from '@riposte/engine';
  import { numbersOf } from './characters.ts';

  let { character }: { character: CastMember } = $props();
</script>

<span class="row">
  {#each numbersOf(character) as [name, value] (name)}<span>
      {name} <strong>{value}</strong>
    </span>{/each}
</span>
