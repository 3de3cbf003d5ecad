<script lang="ts">
  import { useContests } from './table.ts';

  const table = useContests();
  const LABELS = {
    turn: 'Skip turn',
    claim: 'Cancel claim',
    window: 'Close window',
    support: 'Keep die',
    bid: 'Enter 0',
    roll: 'Roll for them',
  };

  // The narrator's own decisions have their own buttons.
  const prompt = $derived(table.awaited.find(({ seat }) => seat !== table.seat));
</script>

{#key prompt?.id}
  <button
    class="two-line settling"
    data-key="m"
    disabled={!prompt}
    onclick={() =>
      prompt &&
      table.send({ type: prompt.kind === 'roll' ? 'throwDice' : 'moveOn', prompt: prompt.id })}
  >
    Move on{#if prompt}<small class="clipped">{LABELS[prompt.kind]}</small>{/if}
  </button>
{/key}
