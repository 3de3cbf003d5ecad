<script lang="ts">
  import { currentEntry, type Question as Asked } from '@riposte/engine/systems/twin-dice';
  import Question from '$lib/dock/Question.svelte';
  import ActivityPrompt from './downtime/ActivityPrompt.svelte';
  import AttemptPrompt from './checks/AttemptPrompt.svelte';
  import DeclarePrompt from './fight/DeclarePrompt.svelte';
  import ProposalPrompt from './downtime/ProposalPrompt.svelte';
  import ReadPrompt from './fight/ReadPrompt.svelte';
  import RoundOverPrompt from './fight/RoundOverPrompt.svelte';
  import { useTwinDice, type PromptOf } from './table.ts';

  let { prompt: asked }: { prompt: PromptOf<Asked['kind']> } = $props();
  const table = useTwinDice();

  const prompt = $derived(asked.id);
  const { characters, requests, combat } = $derived(table.play);
  const request = $derived(requests.find(({ id }) => 'request' in asked && id === asked.request));
  const character = $derived(
    characters[asked.kind === 'declare' ? asked.character : (request?.who.id ?? '')],
  );
  const entry = $derived(combat && currentEntry(combat));
</script>

{#if request?.kind === 'attempt' && character}
  <AttemptPrompt {prompt} {request} {character} />
{:else if request?.kind === 'activity' && character}
  <ActivityPrompt {prompt} {request} {character} />
{:else if request?.kind === 'proposal'}
  <ProposalPrompt {prompt} {request} />
{:else if asked.kind === 'declare' && character}
  <DeclarePrompt {prompt} {character} />
{:else if asked.kind === 'accept'}
  <Question text="Everyone has declared">Change any attempt with its pencil</Question>
  <button
    class="large primary"
    data-key="n"
    onclick={() => table.send({ type: 'acceptDeclarations', prompt })}
  >
    Accept all and roll
  </button>
{:else if combat && entry}
  <ReadPrompt {prompt} {combat} {entry} />
{:else if combat}
  <RoundOverPrompt {prompt} {combat} />
{/if}
