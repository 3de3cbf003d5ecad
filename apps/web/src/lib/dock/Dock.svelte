<!-- Always says either "your decision", or whom the table is waiting for. -->
<script lang="ts">
  import { isAway, isOnAutopilot, type RollQuestion, type Prompt } from '@riposte/engine';
  import Talk from '$lib/reactions/Talk.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import Notice from '../table/Notice.svelte';
  import Pager from './Pager.svelte';
  import { MOVE, Queue } from './queue.svelte.ts';
  import RollPrompt from './RollPrompt.svelte';
  import Waiting from './Waiting.svelte';

  const table = useTable();
  const { prompts, Idle, Meanwhile, Draft } = table.screens;
  const queue = new Queue(table);
  const { front } = $derived(queue);

  const borrowed = $derived(
    queue.prompts.find(({ id, seat }) => id === front && seat !== table.seat),
  );
  const isFreePlay = $derived(table.screens.isFreePlay(table.view));
  const showsIdle = $derived(
    front
      ? table.isNarrator && isFreePlay && front !== MOVE && !borrowed
      : isFreePlay || !table.awaited.length,
  );
  const isPiloted = $derived(
    table.isNarrator
      ? table.play.held
      : table.ownCharacters.some(({ id }) => isOnAutopilot(table.view, id)),
  );
  const isRoll = (asked: Prompt): asked is Prompt & RollQuestion => asked.kind === 'roll';

  function standIn(prompt: string) {
    queue.standingIn = prompt;
    table.bringUp(prompt);
  }

  // Someone playing by keyboard would otherwise lose their place each time a prompt is replaced.
  function keepFocus(element: HTMLElement) {
    const focused = document.activeElement;
    if (focused === document.body || focused?.closest('[hidden]'))
      element.focus({ preventScroll: true });
  }
</script>

{#snippet skip()}<p class="skip muted">Tap to see the result at once.</p>{/snippet}

<section class={{ yours: table.decision ?? borrowed }} aria-label="Decision">
  <Notice />
  {#if front && queue.ids.length > 1}<Pager queue={queue.ids} {front} />{/if}
  {#if borrowed}
    <div class="spread small">
      <span>You are deciding for <strong><bdi>{borrowed.who}</bdi></strong>.</span>
      <button class="quiet small fixed" onclick={() => (queue.standingIn = undefined)}>
        Leave it to them
      </button>
    </div>
  {:else if !table.decision && !table.draft && !table.planning && table.awaited.length}
    {const isSpent = $derived(table.director?.isInAir)}
    <div class={{ isSpent }}>
      {#if isSpent}{@render skip()}{/if}
      <div><Waiting /></div>
    </div>
  {/if}
  {#if isAway(table.campaign, table.seat)}
    <Lazy load={() => import('$lib/orders/Absence.svelte')} props={{}} />
  {/if}

  {#if isPiloted}
    <Lazy load={() => import('$lib/autopilot/Piloted.svelte')} props={{}} />
  {/if}

  {#if table.draft}
    <div
      class="prompt settling"
      tabindex="-1"
      hidden={front !== MOVE}
      {@attach front === MOVE && keepFocus}
    >
      <Draft />
    </div>
  {/if}
  {#each queue.opened as prompt (prompt.id)}
    {const isInFront = $derived(prompt.id === front)}
    {const isSpent = $derived(table.spent.includes(prompt.id))}
    <div
      class={['prompt settling', { isSpent }]}
      tabindex="-1"
      hidden={!isInFront}
      {@attach isInFront && keepFocus}
    >
      {#if isSpent}{@render skip()}{/if}
      <fieldset disabled={table.unanswered.some((command) => command.prompt === prompt.id)}>
        {const Asking = $derived(prompts[prompt.kind])}
        {#if isRoll(prompt)}<RollPrompt {prompt} />{:else}<Asking prompt={prompt as never} />{/if}
      </fieldset>
    </div>
  {/each}
  {#if !front && table.awaited.length && Meanwhile}<Meanwhile />{/if}
  <div
    class={['idle settling stack tight', { beneath: front }]}
    tabindex="-1"
    hidden={!showsIdle}
    {@attach showsIdle && !front && table.broughtUp.length > 0 && keepFocus}
  >
    {#if table.campaign.practice}<Lazy
        load={() => import('$lib/home/PracticeOver.svelte')}
        props={{}}
      />{:else if table.isNarrator || table.isPlayer}<Idle />{:else}<p class="small muted">
        {table.isReturning ? 'Your characters come back with your seat.' : 'You are watching.'}
      </p>{/if}
  </div>

  {#if table.isNarrator}
    <div class="controls">
      <Lazy load={() => import('./NarratorControls.svelte')} props={{ onstandin: standIn }} />
    </div>
  {/if}
  <Talk isAsked={Boolean(front)} isFree={!front && (showsIdle || !table.headline)} />
</section>

<style>
  section,
  .prompt {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
  }
  /* With a box of its own, a fieldset that has to shrink spills over what is under it. */
  fieldset {
    display: contents;
  }
  :is(section, .prompt, fieldset) > :global(*) {
    flex: none;
  }
  section {
    position: relative;
    max-height: calc(var(--prompt-height) + 6.5rem);
    padding: 0.6rem 0.75rem;
    border-top: 2px solid transparent;
    border-radius: 1.1rem 1.1rem 0 0;
    background: var(--card);
    /* Parts it from the cards that scroll under it. */
    box-shadow: 0 -0.2rem 0.5rem #0004;
  }
  /* Their room is kept while they load. */
  .controls {
    min-height: var(--touch);
  }
  .yours {
    border-color: var(--decision);
  }
  section > .prompt {
    flex: 0 1 auto;
    max-height: var(--prompt-height);
    margin: -0.25rem;
    padding: 0.25rem;
    overflow-y: auto;
    scroll-padding-bottom: 3.75rem;
  }
  .isSpent > :not(.skip) {
    display: none;
  }
  .prompt > .skip {
    min-height: var(--touch);
  }
  /* As tall as the line that it replaces, so that the stage keeps its size. */
  .skip {
    display: grid;
    align-content: center;
    padding: 0.3rem 0;
    font-size: 0.94rem;
    text-align: center;
    cursor: pointer;
  }
  [tabindex] {
    outline: 0;
  }
  /* Where there is not room for all of a prompt, its words give way first, and its last buttons never. */
  :is(.prompt, fieldset) > :global(p.told:not(.clipped)) {
    flex: 0 1 auto;
    min-height: 1.3em;
    overflow-y: auto;
  }
  :is(.prompt, fieldset) > :global(:is(.split, button.large):last-child) {
    position: sticky;
    bottom: 0;
    box-shadow: 0 0 0 0.25rem var(--card);
  }
  :is(.prompt, fieldset) > :global(.split:last-child) {
    background: var(--card);
  }
  /* The narrator's main buttons stay at hand under a request, without competing with it. */
  .beneath {
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
  }
  .beneath :global(.split > button.large) {
    min-height: var(--touch);
    background: var(--control);
    color: var(--text);
    font-size: 0.82rem;
  }
  .beneath :global(button[data-key]::after) {
    display: none;
  }
  @media (width >= 62rem) {
    section {
      gap: 0.6rem;
      padding: 0.9rem 1rem;
    }
  }
</style>
