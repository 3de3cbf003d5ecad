<script lang="ts">
  import { maxHealth, type Character } from '@riposte/engine/systems/contests';
  import { Pips } from '$lib';
  import { useContests } from '../table.ts';

  let { character, inRoster }: { character: Character; inRoster?: boolean } = $props();
  const table = useContests();
  const energy = $derived(table.play.fight?.fighters[character.id]?.energy);
  // A phone's header has room for two numbers.
  const showsEnergy = $derived(energy !== undefined && !inRoster);
</script>

{#if energy !== undefined && inRoster}
  <Pips value={energy} of={character.baseEnergy} label={table.say('energy')} />
{/if}
<span hidden={Boolean(character.obstacle)}>
  {#if showsEnergy}{table.say('energy')} <strong class="accent">{energy}</strong> ·{/if}
  <span aria-hidden="true">♥</span><span class="unseen">{table.say('health')}</span>
  <strong>{character.health}</strong>{#if !showsEnergy}/{maxHealth(character)}{/if}
</span>
