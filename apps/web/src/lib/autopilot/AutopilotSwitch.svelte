<!-- One switch for some characters. -->
<script lang="ts">
  import { idsOf, isOnAutopilot, type CastMember } from '@riposte/engine';
  import { Switch } from '$lib';
  import { useTable } from '../table/live-table.svelte.ts';

  interface Props {
    characters: CastMember[];
    label?: string;
    hint?: string;
  }
  let { characters, label = 'Autopilot', hint }: Props = $props();
  const table = useTable();

  const ids = $derived(idsOf(characters));
  const { length: count } = $derived(ids.filter((id) => isOnAutopilot(table.view, id)));
  const told = $derived.by(() => {
    if (count && count < ids.length) return `On for ${count} of ${ids.length}`;
    const isPlayed = ids.some((id) => table.campaign.players[id]);
    return hint ?? (isPlayed ? 'Fights and rolls, and spends no belongings.' : '');
  });
  const turn = (on: boolean) => table.send({ type: 'setAutopilot', characters: ids, on });
</script>

{#if ids.length && table.screens.hasAutopilot}
  <div class="small screen-only">
    <Switch {label} hint={told} bind:on={() => count === ids.length, turn} />
  </div>
{/if}
