<!-- Chances as columns, scaled to the tallest. -->
<script lang="ts">
  import { percent } from '../ui/text.ts';

  interface Props {
    title: string;
    columns: { label: string; value: number; tone?: 'foe' | 'success' | 'decision' }[];
  }
  let { title, columns }: Props = $props();

  const MOST_WITH_FIGURES = 13;
  // Figures lose their sign, and never their size.
  const isTight = $derived(columns.length > 8 && columns.length <= MOST_WITH_FIGURES);
  const tallest = $derived(Math.max(0.01, ...columns.map(({ value }) => value)));
</script>

<figure class="stack tight">
  <figcaption>
    <strong>{title}</strong>{#if isTight}<span class="small muted">&nbsp;(%)</span>{/if}
  </figcaption>
  <ol>
    {#each columns as { label, value, tone = 'decision' } (label)}
      <li title="{label}: {percent(value)}">
        <span>{label}</span>
        <i style:height="{(4 * value) / tallest}rem" style:background="var(--{tone})"></i>
        <span class={columns.length > MOST_WITH_FIGURES ? 'unseen' : 'muted'}>
          {isTight ? percent(value).slice(0, -1) : percent(value)}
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
    font-size: 0.75rem;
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
</style>
