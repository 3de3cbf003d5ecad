<script lang="ts">
  import { known } from '@riposte/engine';
  import { sitsOut, textOf, topLink } from '@riposte/engine/systems/contests';
  import { isolated, Question, Term } from '$lib';
  import ClockBar from '$lib/dock/ClockBar.svelte';
  import { RULES } from '../glossary.ts';
  import { later } from '../later.ts';
  import { playsOnly, Send, sheetsOf, useContests, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'window'> } = $props();
  const table = useContests();
  const contest = $derived(known(table.play.fight));

  const { actor, target } = $derived(topLink(contest));
  const text = $derived(textOf(table.setup, topLink(contest)));
  const able = $derived(sheetsOf(table.play, prompt.characters));
  const isTarget = $derived(able.some(({ id }) => id === target?.id));
  const hasMoves = $derived(!prompt.optional && (isTarget || !target));
  let picked = $state<string>();
  const claimant = $derived(
    able.find(({ id }) => id === picked) ?? able.find(({ id }) => id === target?.id) ?? able[0],
  );

  const whose = $derived.by(() => {
    const { id, name } = known(claimant);
    return playsOnly(table, id) ? 'your' : `${isolated(name)}'s`;
  });

  const pass = $derived({ type: 'answerWindow', prompt: prompt.id, claim: null } as const);
  const interrupt = $derived({ ...pass, claim: known(claimant).id });

  const [Claimants, QuickClaims] = [later('Claimants'), later('QuickClaims')];
  const SittingOut = later('SittingOut');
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
      Aimed at {whose === 'your' ? 'you' : isolated(target?.name ?? '')}{table.campaign.post
        ? '.'
        : ': the table waits for your answer.'}
    </p>
  {:else}
    <ClockBar />
  {/if}
{/if}

{#if able.length > 1}
  <Claimants {able} claimant={claimant?.id} hasKeys={!hasMoves} onpick={(id) => (picked = id)} />
{/if}
{#if claimant && hasMoves}
  {#key claimant.id}<QuickClaims actor={claimant} prompt={prompt.id} />{/key}
{/if}

{#if prompt.optional}
  <SittingOut />
  <Send class="muted" key="i" command={interrupt}>Interrupt</Send>
{:else}
  <div class="answers">
    <div class="split">
      <Send large key="l" command={pass}>Let it happen</Send>
      <Send large primary={!isTarget} key="i" command={interrupt}>Interrupt</Send>
    </div>
    {#if !sitsOut(contest, prompt.seat)}
      <Send class="quiet small" key="n" command={{ ...pass, sitOut: true }}>
        Not this round, unless {whose === 'your' ? 'I am' : 'mine is'} the target
      </Send>
    {/if}
  </div>
{/if}

<style>
  /* They stay in sight where the rest has to scroll. */
  .answers {
    position: sticky;
    bottom: 0;
    display: grid;
    margin-top: 0.15rem;
    background: var(--card);
    box-shadow: 0 0 0 0.25rem var(--card);
  }
  /* With a phone's keyboard up, they would cover the words. */
  @media (height < 30rem) and (width < 30rem) {
    .answers {
      position: static;
    }
  }
</style>
