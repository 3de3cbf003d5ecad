<!-- Chances as columns, scaled to the tallest. -->
<script lang="ts">
  import { percent } from '../ui/text.ts';

  interface Props {
    title: string;
    columns: { label: string; value: number; tone?: 'foe' | 'success' | 'decision' }[];
  }
  let { title, columns }: Props = $props();

  const MOST_WITH_FIGURES = 13;
  const tallest = $derived(Math.max(0.01, ...columns.map(({ value }) => value)));
</script>

<figure class="stack tight">
  <figcaption><strong>{title}</strong></figcaption>
  <ol>
    {#each columns as { label, value, tone = 'decision' } (label)}
      <li title="{label}: {percent(value)}">
        <span>{label}</span>
        <i style:height="{(4 * value) / tallest}rem" style:background="var(--{tone})"></i>
        <span class={columns.length > MOST_WITH_FIGURES ? 'unseen' : 'figure muted'}>
          {percent(value)}
        </span>
      </li>
    {/each}
  </ol>
</figure>

<style>
  ol {
    position: relative;
    display: flex;
    gap: 2px;
    font-size: 0.72rem;
  }
  li {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    gap: 0.1rem;
    align-items: center;
    max-width: 4rem;
    white-space: nowrap;
  }
  i {
    width: 100%;
    min-height: 1px;
    border-radius: 0.2rem 0.2rem 0 0;
  }
  .figure {
    font-size: 0.6rem;
    letter-spacing: -0.03em;
  }
</style>
