<!-- How the last chain came out. A new one takes its place at once, and a phone has the story on another tab. -->
<script lang="ts">
  import { resultsOnShow } from '@riposte/engine';
  import { contestsView, verdictOf } from '@riposte/engine/systems/contests';
  import { isolated, joined } from '$lib';
  import { useContests } from '../table.ts';
  import { aftermath } from './aftermath.ts';

  const table = useContests();
  const told = $derived.by(() => {
    const chain = resultsOnShow(table.play)
      .filter((result) => result.kind === 'chain')
      .at(-2);
    if (!chain || chain.void) return '';
    const { text } = contestsView.describeResult(chain, table.setup);
    // What someone put in their own words may have been on the stage for only a moment.
    const words = chain.links.map(({ text, fate }) => fate === 'succeeded' && text && `“${text}”`);
    return joined(
      [...chain.contests.map(verdictOf), ...words, text, aftermath(table.play, chain)],
      ' ',
    );
  });
</script>

{#if told}
  <p class="told small muted narrow-only" aria-hidden="true">Just before: {isolated(told)}</p>
{/if}
