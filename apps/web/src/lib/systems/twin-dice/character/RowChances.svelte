<!-- One die's chance at each of its rows. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { handChance, rangeOf, rowName, type Row } from '@riposte/engine/systems/twin-dice';
  import { percent } from '$lib/ui/text.ts';
  import { useTwinDice } from '../table.ts';

  let { rows, sides, scratched }: { rows: Row[]; sides: number; scratched: number[] } = $props();
  const table = useTwinDice();
</script>

<ul class={['tiles small', { wordy: rows.some(({ name }) => name.length > 9) }]}>
  {#each rows as row, index (index)}
    <li>
      <bdi>{capitalised(rowName(table.setup, row))}</bdi>
      <span class="muted">{rangeOf(row)}</span>
      <strong>{percent(handChance({ row, sides, scratched }))}</strong>
    </li>
  {/each}
</ul>

<style>
  ul {
    /* Two columns, or one where a name would break. */
    grid-template-columns: repeat(auto-fit, minmax(max(7.6rem, 40%), 1fr));
    gap: 0.1rem 0.8rem;
  }
  .wordy {
    grid-template-columns: 1fr;
  }
  li {
    display: flex;
    gap: 0.35rem;
  }
  span,
  strong {
    flex: none;
  }
  strong {
    margin-left: auto;
  }
</style>
