<script lang="ts">
  import { AUTOPILOT, type Command, type Shapes } from '@riposte/engine';
  import { tableOf } from '../table/live-table.svelte.ts';
  import type { Replaceable } from '../table/screens.ts';

  const table = tableOf<Shapes, Command>()();
  const commands: Replaceable['moveOn'] = {
    roll: { type: 'throwDice', label: 'Roll for them' },
    ...table.screens.moveOn,
  };

  // The narrator's own characters have their own buttons, or the autopilot.
  const own = $derived(table.isNarrator ? [table.seat, AUTOPILOT] : [table.seat]);
  const prompt = $derived(
    table.awaited.find(({ seat, kind }) => !own.includes(seat) && commands[kind]),
  );
  const command = $derived(prompt && commands[prompt.kind]);
</script>

{#key prompt?.id}
  <button
    class="two-line settling"
    data-key="m"
    title={prompt && `The table waits for ${prompt.who} ${prompt.doing}.`}
    disabled={!command}
    onclick={() => command && table.send({ type: command.type, prompt: prompt?.id })}
  >
    Move on{#if command}<small class="clipped">{command.label}</small>{/if}
  </button>
{/key}
