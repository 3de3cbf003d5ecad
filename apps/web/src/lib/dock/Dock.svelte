<!-- Always says either "your decision", or whom the table is waiting for. -->
<script lang="ts">
  import type { RollQuestion, Prompt } from '@riposte/engine';
  import { useTable } from '../table/live-table.svelte.ts';
  import NarratorControls from './NarratorControls.svelte';
  import Notice from '../table/Notice.svelte';
  import RollPrompt from './RollPrompt.svelte';
  import Waiting from './Waiting.svelte';

  const table = useTable();
  const { prompts, Idle, Meanwhile, Draft } = table.screens;

  /** The prompt that the narrator has chosen to answer for someone else. */
  let standingIn = $state<string>();
  const borrowed = $derived(table.prompts.find(({ id }) => id === standingIn));
  const prompt = $derived(
    borrowed ?? table.decision ?? table.prompts.find(({ seat }) => seat === table.seat),
  );
  const isSent = $derived(
    table.unanswered.some((command) => command.prompt && command.prompt === prompt?.id),
  );
  const isHeldUp = $derived(table.awaited.length > 0 && !table.screens.isFreePlay(table.view));
  const isRoll = (asked: Prompt): asked is Prompt & RollQuestion => asked.kind === 'roll';

  const pressing = $derived((borrowed ?? table.decision)?.id);
  $effect(() => {
    if (pressing) table.draft = undefined;
  });

  // Someone playing by keyboard would otherwise lose their place each time a prompt is replaced.
  function keepFocus(element: HTMLElement) {
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
  }
</script>

<section class={['stack tight', { yours: prompt && !prompt.optional }]} aria-label="Decision">
  <Notice />
  {#if borrowed}
    <div class="spread small">
      <span>You are deciding for <strong><bdi>{borrowed.who}</bdi></strong>.</span>
      <button class="quiet" onclick={() => (standingIn = undefined)}>Leave it to them</button>
    </div>
  {:else if !table.decision && !table.draft && table.awaited.length}
    <Waiting />
  {/if}

  {#if table.draft}
    <div class="prompt settling stack tight"><Draft /></div>
  {:else if prompt}
    {#key prompt.id}
      <fieldset
        class="prompt settling stack tight"
        tabindex="-1"
        disabled={isSent}
        {@attach keepFocus}
      >
        {const Asking = $derived(prompts[prompt.kind])}
        {#if isRoll(prompt)}<RollPrompt {prompt} />{:else}<Asking prompt={prompt as never} />{/if}
      </fieldset>
    {/key}
  {:else if table.awaited.length && Meanwhile}
    <Meanwhile />
  {/if}
  <!-- Hidden and not removed, so that a dialog opened from it keeps its draft when a prompt comes up. -->
  <div class="settling stack tight" hidden={Boolean(prompt ?? table.draft) || isHeldUp}>
    {#if table.isNarrator || table.isPlayer}<Idle />{:else}<p class="small muted">
        You are watching.
      </p>{/if}
  </div>

  {#if table.isNarrator}<NarratorControls onstandin={(id) => (standingIn = id)} />{/if}
</section>

<style>
  section {
    position: relative;
    padding: 0.6rem 0.75rem;
    border-top: 2px solid transparent;
    border-radius: 1.1rem 1.1rem 0 0;
    background: var(--card);
    /* Parts it from the cards that scroll under it. */
    box-shadow: 0 -0.3rem 0.5rem var(--page);
  }
  .yours {
    border-color: var(--decision);
  }
  .prompt {
    max-height: var(--prompt-height, 58dvh);
    margin: -0.25rem;
    padding: 0.25rem;
    overflow-y: auto;
    outline: 0;
  }
  @media (width >= 62rem) {
    section {
      gap: 0.6rem;
      padding: 0.9rem 1rem;
    }
  }
</style>
