<!-- One person's faces on one kind of die, against what a fair die gives. -->
<script lang="ts">
  import { usualRange, type FaceCount } from '@riposte/engine/proof';
  import { counted } from '$lib/ui/text.ts';

  let { name, sides, entered, counts }: FaceCount = $props();
  const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

  const total = $derived(sum(counts));
  const average = $derived(sum(counts.map((count, index) => count * (index + 1))) / total);
  const facesPerBar = $derived(sides > 20 ? 10 : 1);
  const bars = $derived(
    Array.from({ length: sides / facesPerBar }, (_, index) => {
      const [first, last] = [index * facesPerBar + 1, (index + 1) * facesPerBar];
      const faces = first === last ? `${last}` : `${first} to ${last}`;
      return { last, faces, count: sum(counts.slice(first - 1, last)) };
    }),
  );
  const [low, high] = $derived(usualRange(total, 1 / bars.length));
  const top = $derived(Math.max(high, ...bars.map(({ count }) => count)));
  const height = (count: number) => `${(100 * count) / top}%`;
</script>

<figure class="stack tight">
  <figcaption>
    <strong><bdi>{name}</bdi>{entered ? ', real dice' : ''}</strong>
    <span class="small muted">
      {counted(total, 'die', 'dice')}, average {average.toFixed(1)} (expected {(sides + 1) / 2})
    </span>
  </figcaption>
  <div
    class="plot"
    role="img"
    aria-label={bars.map(({ faces, count }) => `${faces}: ${counted(count, 'time')}`).join(', ')}
  >
    <div class="band" style:bottom={height(low)} style:height={height(high - low)}></div>
    {#each bars as { last, count } (last)}
      <div class="bar" style:height={height(count)}>
        {#if count && (bars.length <= 12 || count < 100)}<span class="count">{count}</span>{/if}
        <span class="face muted">{last}</span>
      </div>
    {/each}
    <div class="expected" style:bottom={height(total / bars.length)}></div>
  </div>
</figure>

<style>
  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    align-items: baseline;
  }
  .plot {
    position: relative;
    display: flex;
    align-items: end;
    justify-content: space-around;
    height: 4.5rem;
    margin-block: 0.9rem 1.1rem;
    border-bottom: 1px solid var(--muted);
  }
  .band,
  .expected {
    position: absolute;
    inset-inline: 0;
  }
  .band {
    background: var(--control);
  }
  .expected {
    border-top: 1px dashed var(--decision-text);
  }
  .bar {
    position: relative;
    flex: 1;
    max-width: 2rem;
    margin-inline: 1px;
    border-radius: 3px 3px 0 0;
    background: var(--friend);
  }
  .bar span {
    position: absolute;
    inset-inline: -0.5rem;
    font-size: 0.66rem;
    text-align: center;
    white-space: nowrap;
  }
  .count {
    bottom: 100%;
  }
  .face {
    top: calc(100% + 0.15rem);
  }
</style>
