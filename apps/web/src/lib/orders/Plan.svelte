<!-- A character's next move, left in advance. -->
<script lang="ts">
  import type { CastMember, Command, Prompt } from '@riposte/engine';
  import { Button, isolated } from '$lib';
  import { useTable } from '../table/live-table.svelte.ts';
  import type { Planning } from '../table/screens.ts';

  let { character, planning }: { character: CastMember; planning: Planning } = $props();
  const table = useTable();
  const { id, name } = $derived(character);
  const planned = $derived(table.view.documents[table.seat]?.plans?.[id]);
  const plan = $derived(planned?.plan?.fight === table.play.fight?.id && planned?.plan);
  const hasSeveral = $derived(table.ownCharacters.length > 1);
  const whose = $derived(hasSeveral ? `${isolated(name)}’s` : 'your');

  function inWords(move: Command & { target?: string; patient?: string }) {
    const label = planning.labelOf(move, character, table.view) ?? 'A move';
    const target = table.play.characters[move.target ?? move.patient ?? ''];
    return target ? `${label} → ${target.name}` : label;
  }

  function begin() {
    const asking = { seat: table.seat, who: name, doing: 'to plan a move', optional: true };
    table.planning = {
      id: `plan.${id}`,
      kind: planning.orders.turn,
      character: id,
      ...asking,
    } as Prompt;
  }
</script>

{#if plan}
  <div class="spread small">
    <p>
      <span class="muted">{hasSeveral ? `${isolated(name)} next` : 'Next'}:</span>
      <strong>{isolated(inWords(plan.move))}</strong>
    </p>
    <Button
      class="quiet small fixed"
      onclick={() => table.send({ type: 'planMove', character: id })}
    >
      Take back
    </Button>
  </div>
{:else}
  <Button onclick={begin}>Plan {whose} next move</Button>
{/if}
