<script lang="ts">
  import { useTwinDice } from './table.ts';

  const table = useTwinDice();
  const prompt = $derived(table.awaited.find(({ seat }) => seat !== table.seat));
  const type = $derived(prompt?.kind === 'declare' ? 'skipUndeclared' : 'throwDice');
</script>

{#key prompt?.id}
  <button
    class="settling"
    data-key="m"
    disabled={!prompt}
    onclick={() => prompt && table.send({ type, prompt: prompt.id })}
  >
    {type === 'throwDice' ? 'Roll for them' : 'Skip the rest'}
  </button>
{/key}
