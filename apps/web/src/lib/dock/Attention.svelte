<!-- Makes a decision hard to miss: the title, a buzz, a chime, and one announcement for a screen reader. -->
<script lang="ts">
  import { listed, type Passage, type StoryLine } from '@riposte/engine';
  import { untrack } from 'svelte';
  import { useTable } from '../table/live-table.svelte.ts';

  const table = useTable();
  const decisionId = $derived(table.decision?.id);

  const spoken = ({ lead = '', text, dice = [] }: StoryLine) =>
    `${lead} ${text} ${listed(dice.map(({ face }) => String(face)))}`;

  // All that waited for a result is told together, and not only the last of it.
  let news = $state.raw<Passage[]>([]);
  let heard = table.view.seq;
  $effect(() => {
    const latest = table.story.news;
    if (!latest) news = [];
    else if (latest.seq > heard)
      news = untrack(() => table.story.passages.slice(-10).filter(({ seq }) => seq > heard));
    heard = table.view.seq;
  });

  let known: string[] = [];
  $effect(() => {
    const isNew = table.decisions.some(({ id }) => !known.includes(id));
    known = table.decisions.map(({ id }) => id);
    // Browsers allow neither until the page has been touched.
    if (!isNew || !navigator.userActivation?.hasBeenActive) return;
    navigator.vibrate?.(60);
    untrack(() => table.director?.speaker.play('decision'));
  });
</script>

<svelte:head>
  <title>{decisionId ? '● Your decision · ' : ''}{table.campaign.name} · Riposte</title>
</svelte:head>

<div class="unseen" aria-live="polite">
  {#key news}
    <p>
      {table.story
        .current(news)
        .flatMap(({ lines }) => lines.map(spoken))
        .join(' ')}
    </p>
  {/key}
  {#key decisionId}
    {#if table.decision}<p>Your decision: {table.decision.who} {table.decision.doing}.</p>{/if}
  {/key}
</div>
