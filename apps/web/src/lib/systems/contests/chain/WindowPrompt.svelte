<script lang="ts">
  import { known } from '@riposte/engine';
  import { rankOf, textOf, topLink } from '@riposte/engine/systems/contests';
  import { Chip, digitKey, isolated, Name, Question, Term } from '$lib';
  import ClockBar from '$lib/dock/ClockBar.svelte';
  import { RULES } from '../glossary.ts';
  import { playsOnly, Send, sheetsOf, useContests, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'window'> } = $props();
  const table = useContests();
  const contest = $derived(known(table.play.fight));

  const { actor, target } = $derived(topLink(contest));
  const text = $derived(textOf(table.setup, topLink(contest)));
  const able = $derived(sheetsOf(table.play, prompt.characters));
  const isTarget = $derived(able.some(({ id }) => id === target?.id));
  let picked = $state<string>();
  const claimant = $derived(
    able.find(({ id }) => id === picked) ?? able.find(({ id }) => id === target?.id) ?? able[0],
  );

  const whose = $derived.by(() => {
    const { id, name } = known(claimant);
    return playsOnly(table, id) ? 'your' : `${isolated(name)}'s`;
  });

  const answer = $derived({ type: 'answerWindow', prompt: prompt.id } as const);
  const large = $derived(!prompt.optional);
</script>

{#if !prompt.optional}
  <Question text="Stop {actor.name}?">
    <Term rule={RULES.interrupt}>Costs {whose} turn</Term>
  </Question>
  <!-- The chain is out of sight on a phone's other tabs. -->
  {#if table.tab !== 'table'}
    <p class="told clipped narrow-only">
      {isolated(target ? `${text} → ${target.name}` : text)}
    </p>
  {/if}
  {#if isTarget}
    <p class="small muted">
      Aimed at {whose === 'your' ? 'you' : isolated(target?.name ?? '')}: the table waits for your
      answer.
    </p>
  {:else}
    <ClockBar />
  {/if}
{/if}

{#if able.length > 1}
  <div class="tiles" role="radiogroup" aria-label="Who would interrupt">
    {#each able as { id, name }, index (id)}
      <Chip
        type="radio"
        name="claimant"
        hint="rank {rankOf(contest, id)}"
        key={digitKey(index)}
        checked={id === claimant?.id}
        onchange={() => (picked = id)}
      >
        <Name {name} />
      </Chip>
    {/each}
  </div>
{/if}

<div class="split">
  <Send {large} key="l" command={{ ...answer, claim: null }}>Let it happen</Send>
  <Send {large} primary={large} key="i" command={{ ...answer, claim: known(claimant).id }}>
    Interrupt
  </Send>
</div>

<style>
  .tiles {
    --tile: 3.9rem;
    gap: 0.25rem;
  }
  .tiles > :global(.chip) {
    padding-inline: 0.15rem;
    font-size: 0.85rem;
  }
  .tiles > :global(.chip:has(:checked)) {
    --muted: var(--text);
    background: var(--control-hover);
    box-shadow: inset 0 0 0 2px var(--decision);
    color: var(--text);
  }
</style>
