<script lang="ts">
  import type { Character } from '@riposte/engine/systems/twin-dice';
  import { NumberField, Switch } from '$lib';
  import Condition from '../character/Condition.svelte';
  import { warningFor } from './harm.ts';

  interface Props {
    target: Character | undefined;
    most: number;
    harm: { wounds: number; stress: number; confirmed: boolean };
  }
  let { target, most, harm = $bindable() }: Props = $props();
  const warning = $derived(warningFor(target, { action: harm.wounds, approach: harm.stress }));
</script>

<div class="split">
  <NumberField label="Wounds" max={most} bind:value={harm.wounds} />
  <NumberField label="Stress" max={most} bind:value={harm.stress} />
</div>
{#if target}
  <Condition character={target} kind="action" />
  <Condition character={target} kind="approach" />
{/if}
{#if warning}
  <div class="bad"><Switch label="Take the risk" hint={warning} bind:on={harm.confirmed} /></div>
{/if}
