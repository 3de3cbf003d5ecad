<!-- Chances as labelled bars. -->
<script lang="ts">
  import { percent } from '../ui/text.ts';

  interface Props {
    title: string;
    noteTitle?: string;
    bars: {
      label: string;
      value: number;
      tone?: 'friend' | 'foe' | 'success' | 'muted';
      note?: string;
    }[];
  }
  let { title, noteTitle, bars }: Props = $props();
</script>

<figure class="stack tight">
  <figcaption class="spread">
    <strong>{title}</strong>{#if noteTitle}<span class="small muted">{noteTitle}</span>{/if}
  </figcaption>
  <ul class="small">
    {#each bars as { label, value, tone = 'decision', note }, index (index)}
      <li>
        <bdi class="clipped">{label}</bdi>
        <span class="track">
          <i style:width="{value * 100}%" style:background="var(--{tone})"></i>
        </span>
        <strong>{percent(value)}</strong>
        <span class="muted">{note}</span>
      </li>
    {/each}
  </ul>
</figure>

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr max-content max-content;
    gap: 0.3rem 0.6rem;
    font-variant-numeric: tabular-nums;
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  li > :not(bdi) {
    text-align: end;
  }
  .track {
    display: flex;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--control);
  }
</style>
