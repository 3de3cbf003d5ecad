<!-- How the last chain came out. A new one takes its place at once, and a phone has the story on another tab. -->
<script lang="ts">
  import { isolated } from '$lib';
  import { useContests } from '../table.ts';

  const { story } = useContests();
  const told = $derived.by(() => {
    const lines = story.passages
      .slice(-40)
      .filter(({ seq }) => !story.struck.has(seq))
      .flatMap(({ lines }) => lines);
    const latest = lines.findLastIndex(({ exchange }) => exchange);
    const earlier = lines.slice(0, Math.max(0, latest));
    const began = earlier.findLastIndex(({ exchange, recap }) => exchange ?? recap === 'contests');
    return earlier[began]?.exchange
      ? earlier.slice(began).flatMap(({ kind, text }) => (kind === 'result' ? text : []))
      : [];
  });
</script>

{#if told.length}
  <div class="narrow-only" aria-hidden="true">
    <p class="eyebrow">Just before</p>
    <p class="told small muted">{isolated(told.join(' '))}</p>
  </div>
{/if}
