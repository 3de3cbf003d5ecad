<!-- The autopilot's part of a sheet. -->
<script lang="ts">
  import { pilotsIn, type CastMember, type Command, type Shapes } from '@riposte/engine';
  import { Switch } from '$lib';
  import { tableOf } from '../table/live-table.svelte.ts';
  import AutopilotSwitch from './AutopilotSwitch.svelte';

  let { character }: { character: CastMember } = $props();
  const table = tableOf<Shapes, Command>()();
  const { hasAutopilot, hasParties } = table.screens;

  const isPlayed = $derived(character.id in table.campaign.players);
  const pilot = $derived<object | undefined>(pilotsIn(table.setup)?.[character.id]);
  const isFanatic = $derived(Boolean(pilot && 'fanatic' in pilot && pilot.fanatic));
  function harden(fanatic: boolean) {
    const command = { type: 'setAutopilot', characters: [character.id], fanatic };
    void table.send(command);
  }
</script>

<AutopilotSwitch characters={[character]} />
<!-- A game with parties has a morale of its own. -->
{#if hasAutopilot && !hasParties && character.role === 'foe' && !isPlayed}
  <div class="small screen-only">
    <Switch label="Fanatic" hint="Never flees or yields." bind:on={() => isFanatic, harden} />
  </div>
{/if}
