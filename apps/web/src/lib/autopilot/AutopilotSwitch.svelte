<!-- One switch for some characters. -->
<script lang="ts">
  import { idsOf, isOnAutopilot, type CastMember } from '@riposte/engine';
  import { Switch } from '$lib';
  import { useTable } from '../table/live-table.svelte.ts';

  let { characters, hint = '' }: { characters: CastMember[]; hint?: string } = $props();
  const table = useTable();

  const ids = $derived(idsOf(characters));
  const { length: count } = $derived(ids.filter((id) => isOnAutopilot(table.view, id)));
  const turn = (on: boolean) => table.send({ type: 'setAutopilot', characters: ids, on });
</script>

{#if ids.length && table.screens.hasAutopilot}
  <div class="small screen-only">
    <Switch
      label="Autopilot"
      hint={count && count < ids.length ? `On for ${count} of ${ids.length}` : hint}
      bind:on={() => count === ids.length, turn}
    />
  </div>
{/if}
