<!-- Chances by row and column. The shading only repeats the figures. -->
<script lang="ts" generics="Row, Column">
  import type { Option } from '../forms/option.ts';
  import { percent } from '../ui/text.ts';

  interface Props {
    title: string;
    /** What the rows are. */
    corner: string;
    rows: readonly Option<Row>[];
    columns: readonly Option<Column>[];
    chance(row: Row, column: Column): number;
  }
  let { title, corner, rows, columns, chance }: Props = $props();
</script>

<table style:--share="{75 / columns.length}%">
  <caption>{title}</caption>
  <thead>
    <tr>
      <th scope="col" class="muted">{corner}</th>
      {#each columns as { label, hint } (label)}<th scope="col">
          {label}{#if hint}<small class="muted">{hint}</small>{/if}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.label)}
      <tr>
        <th scope="row">
          {row.label}{#if row.hint}<small class="muted">{row.hint}</small>{/if}
        </th>
        {#each columns as column (column.label)}
          {const value = $derived(chance(row.value, column.value))}
          <td style:--heat="{value * 38}%">{percent(value)}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 2px;
    font-size: 0.78rem;
    font-variant-numeric: tabular-nums;
    overflow-wrap: normal;
  }
  caption {
    margin-bottom: 0.4rem;
    font-size: 1rem;
    font-weight: 700;
    text-align: start;
  }
  th {
    width: var(--share);
    font-weight: 500;
  }
  th:first-child {
    width: auto;
    padding-right: 0.4rem;
    text-align: start;
  }
  small {
    display: block;
    font-size: 0.75rem;
    white-space: nowrap;
  }
  td {
    padding: 0.45rem 0;
    border-radius: 0.3rem;
    background: color-mix(in srgb, var(--decision) var(--heat), var(--page));
    text-align: center;
  }
</style>
