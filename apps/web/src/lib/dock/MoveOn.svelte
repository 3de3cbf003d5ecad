<script lang="ts">
  import type { Command, Shapes } from '@riposte/engine';
  import { tableOf } from '../table/live-table.svelte.ts';
  import type { Screens } from '../table/screens.ts';

  const table = tableOf<Shapes, Command>()();
  const ways: Screens['waysOn'] = {
    roll: { type: 'throwDice', label: 'Roll for them' },
    ...table.screens.waysOn,
  };

  // The narrator's own decisions have their own buttons.
  const prompt = $derived(
    table.awaited.find(({ seat, kind }) => seat !== table.seat && ways[kind]),
  );
  const way = $derived(prompt && ways[prompt.kind]);
</script>

{#key prompt?.id}
  <button
    class="two-line settling"
    data-key="m"
    disabled={!way}
    onclick={() => way && table.send({ type: way.type, prompt: prompt?.id })}
  >
    Move on{#if way}<small class="clipped">{way.label}</small>{/if}
  </button>
{/key}
