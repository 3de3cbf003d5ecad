<script lang="ts">
  import type { Command, Shapes } from '@riposte/engine';
  import { tableOf } from '../table/live-table.svelte.ts';
  import type { Replaceable } from '../table/screens.ts';

  const table = tableOf<Shapes, Command>()();
  const commands: Replaceable['moveOn'] = {
    roll: { type: 'throwDice', label: 'Roll for them' },
    ...table.screens.moveOn,
  };

  // The narrator's own decisions have their own buttons.
  const prompt = $derived(
    table.awaited.find(({ seat, kind }) => seat !== table.seat && commands[kind]),
  );
  const command = $derived(prompt && commands[prompt.kind]);
</script>

{#key prompt?.id}
  <button
    class="two-line settling"
    data-key="m"
    disabled={!command}
    onclick={() => command && table.send({ type: command.type, prompt: prompt?.id })}
  >
    Move on{#if command}<small class="clipped">{command.label}</small>{/if}
  </button>
{/key}
