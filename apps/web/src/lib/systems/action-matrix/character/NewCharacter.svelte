<script lang="ts">
  import { qualityName, READY_MADE, SIZE } from '@riposte/engine/systems/action-matrix';
  import { Choice, Opener, wordOptions } from '$lib';
  import ReadyMade from '$lib/cast/ReadyMade.svelte';
  import { useMatrix } from '../table.ts';

  let { ondone }: { ondone?(): void } = $props();
  const table = useMatrix();

  const ROLES = ['player', 'ally', 'foe'] as const;
  let name = $state(table.suggestedName);
  let role = $state<(typeof ROLES)[number]>('player');
  const load = () => import('./Builder.svelte');
</script>

{#if table.isNarrator}<Choice label="Side" options={wordOptions(ROLES)} bind:value={role} />{/if}
<ReadyMade sheets={READY_MADE} bind:name {role} {ondone}>
  <div class="split">
    <Opener {load} props={{ name, role, ondone }}>Build my own</Opener>
    <Opener {load} props={{ name, role, ondone, isSurprise: true }}>Surprise me</Opener>
  </div>
  {#snippet details({ deal: { actions, approaches } })}
    {const best = $derived([actions[0] ?? 0, SIZE + (approaches[0] ?? 0)])}
    Best at {best.map((quality) => qualityName(table.setup, quality)).join(', ')}
  {/snippet}
</ReadyMade>
