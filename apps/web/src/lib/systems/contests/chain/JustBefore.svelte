<!-- How the last chain came out. A new one takes its place at once, and a phone has the story on another tab. -->
<script lang="ts">
  import { isolated } from '$lib/ui/text.ts';
  import { useContests } from '../table.ts';

  const { story } = useContests();
  const told = $derived.by(() => {
    const lines = story.passages
      .slice(-40)
      .filter(({ seq }) => !story.struck.has(seq))
      .flatMap(({ lines }) => lines);
    const earlier = lines.slice(
      0,
      Math.max(
        0,
        lines.findLastIndex(({ exchange }) => exchange),
      ),
    );
    const began = earlier.findLastIndex(({ exchange, recap }) => exchange ?? recap === 'contests');
    return earlier[began]?.exchange
      ? earlier.slice(began).flatMap(({ kind, text }) => (kind === 'result' ? text : []))
      : [];
  });
</script>

{#if told.length}
  <div class="before" aria-hidden="true">
    <p class="eyebrow">Just before</p>
    <p class="told muted">{isolated(told.join(' '))}</p>
  </div>
{/if}

<style>
  .told {
    font-size: 1rem;
  }
  @media (width >= 62rem) {
    .before {
      display: none;
    }
  }
</style>
