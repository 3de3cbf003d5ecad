<!-- One switch for all those in a list whom the narrator runs. -->
<script lang="ts">
  import type { CastMember } from '@riposte/engine';
  import { Switch } from '$lib';
  import { useContests } from '../table.ts';

  let { characters }: { characters: CastMember[] } = $props();
  const table = useContests();

  const own = $derived(table.isNarrator ? characters.map(({ id }) => id).filter(table.runs) : []);
  const { length: count } = $derived(own.filter((id) => table.setup.pilots[id]?.on));
  const hint = $derived(count && count < own.length ? `On for ${count} of ${own.length}` : '');
  const turn = (on: boolean) => table.send({ type: 'setAutopilot', characters: own, on });
</script>

{#if own.length}
  <div class="small">
    <Switch label="Autopilot" {hint} bind:on={() => count === own.length, turn} />
  </div>
{/if}
