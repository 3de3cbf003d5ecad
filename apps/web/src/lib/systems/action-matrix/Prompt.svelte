<script lang="ts">
  import type { Question } from '@riposte/engine/systems/action-matrix';
  import CallPrompt from './CallPrompt.svelte';
  import CellsPrompt from './CellsPrompt.svelte';
  import ConsequencePrompt from './ConsequencePrompt.svelte';
  import CraftedPrompt from './CraftedPrompt.svelte';
  import FoesPrompt from './FoesPrompt.svelte';
  import MixedPrompt from './MixedPrompt.svelte';
  import PlanPrompt from './PlanPrompt.svelte';
  import ProposalPrompt from './ProposalPrompt.svelte';
  import SweepPrompt from './SweepPrompt.svelte';
  import type { PromptOf } from './table.ts';
  import TurnPrompt from './TurnPrompt.svelte';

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
