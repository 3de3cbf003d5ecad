<script lang="ts">
  import type { Question } from '@riposte/engine/systems/action-matrix';
  import CallPrompt from './checks/CallPrompt.svelte';
  import CellsPrompt from './harm/CellsPrompt.svelte';
  import ConsequencePrompt from './harm/ConsequencePrompt.svelte';
  import CraftedPrompt from './spells/CraftedPrompt.svelte';
  import FoesPrompt from './fight/FoesPrompt.svelte';
  import MixedPrompt from './checks/MixedPrompt.svelte';
  import PlanPrompt from './spells/PlanPrompt.svelte';
  import ProposalPrompt from './lore/ProposalPrompt.svelte';
  import SweepPrompt from './lore/SweepPrompt.svelte';
  import type { PromptOf } from './table.ts';
  import TurnPrompt from './fight/TurnPrompt.svelte';

  let { prompt }: { prompt: PromptOf<Question['kind']> } = $props();
</script>

{#if prompt.kind === 'call'}<CallPrompt {prompt} />
{:else if prompt.kind === 'mixed'}<MixedPrompt {prompt} />
{:else if prompt.kind === 'cells'}<CellsPrompt {prompt} />
{:else if prompt.kind === 'turn'}<TurnPrompt {prompt} />
{:else if prompt.kind === 'foes'}<FoesPrompt {prompt} />
{:else if prompt.kind === 'consequence'}<ConsequencePrompt {prompt} />
{:else if prompt.kind === 'craftPlan'}<PlanPrompt {prompt} />
{:else if prompt.kind === 'crafted'}<CraftedPrompt {prompt} />
{:else if prompt.kind === 'proposal'}<ProposalPrompt {prompt} />
{:else}<SweepPrompt {prompt} />{/if}
