<!-- Makes a decision hard to miss: the title, a buzz, a chime, and one announcement for a screen reader. -->
<script lang="ts">
  import { listed, type StoryLine } from '@riposte/engine';
  import { untrack } from 'svelte';
  import { usePreferences } from '$lib/browser/preferences.svelte.ts';
  import { useTable } from '../table/live-table.svelte.ts';

  const table = useTable();
  const { chime } = usePreferences();
  const decisionId = $derived(table.decision?.id);
  let audio: AudioContext | undefined;

  const spoken = ({ lead = '', text, dice = [] }: StoryLine) =>
    `${lead} ${text} ${listed(dice.map(({ face }) => String(face)))}`;

  function ring() {
    audio ??= new AudioContext();
    const tone = new OscillatorNode(audio, { frequency: 880 });
    const fade = new GainNode(audio);
    fade.gain
      .setValueAtTime(0.15, audio.currentTime)
      .exponentialRampToValueAtTime(0.001, audio.currentTime + 0.4);
    tone.connect(fade).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 0.4);
  }

  let known: string[] = [];
  $effect(() => {
    const isNew = table.decisions.some(({ id }) => !known.includes(id));
    known = table.decisions.map(({ id }) => id);
    // Browsers allow neither until the page has been touched.
    if (!isNew || !navigator.userActivation?.hasBeenActive) return;
    navigator.vibrate?.(60);
    if (untrack(() => chime.value)) ring();
  });
</script>

<!-- An iPhone plays sound only through a context that was started during a tap. -->
<svelte:window onclick={() => chime.value && (audio ??= new AudioContext()).resume()} />

<svelte:head>
  <title>{decisionId ? '● Your decision · ' : ''}{table.campaign.name} · Riposte</title>
</svelte:head>

<div class="unseen" aria-live="polite">
  {#key table.story.news}
    <p>{table.story.news?.lines.map(spoken).join(' ')}</p>
  {/key}
  {#key decisionId}
    {#if table.decision}<p>Your decision: {table.decision.who} {table.decision.doing}.</p>{/if}
  {/key}
</div>
