<!-- The dice of each kind that an attempt is about to roll, above their strip of faces. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { KINDS, rangeOf, rowName, type Prospect } from '@riposte/engine/systems/twin-dice';
  import { Die } from '$lib';
  import Strip from '../character/Strip.svelte';
  import { useTwinDice } from '../table.ts';

  let { prospect }: { prospect: Prospect } = $props();
  const table = useTwinDice();
</script>

<div class="tiles">
  {#each KINDS.filter((kind) => prospect[kind].count) as kind (kind)}
    {const { row, sides, scratched, count } = $derived(prospect[kind])}
    <div class="stack tight">
      <div class="row">
        {#each { length: count }, index (index)}
          <Die {sides} tone="muted" size={count > 2 ? 2 : 2.6} />
        {/each}
        <strong><bdi>{capitalised(rowName(table.setup, row))}</bdi></strong>
        <span class="small muted">{rangeOf(row)}</span>
      </div>
      <Strip {sides} {scratched} rows={[row]} />
    </div>
  {/each}
</div>

<style>
  .tiles {
    --tile: 15rem;
    gap: 0.6rem 1.25rem;
    align-items: end;
  }
</style>
