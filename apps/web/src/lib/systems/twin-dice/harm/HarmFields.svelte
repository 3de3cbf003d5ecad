<script lang="ts">
  import type { Character } from '@riposte/engine/systems/twin-dice';
  import { NumberField } from '$lib';
  import Condition from '../character/Condition.svelte';
  import RiskSwitch from './RiskSwitch.svelte';

  interface Props {
    target: Character;
    most: number;
    harm: { wounds: number; stress: number; confirmed: number };
  }
  let { target, most, harm = $bindable() }: Props = $props();
  const amount = $derived({ action: harm.wounds, approach: harm.stress });
</script>

<div class="split">
  <NumberField label="Wounds" max={most} bind:value={harm.wounds} />
  <NumberField label="Stress" max={most} bind:value={harm.stress} />
</div>
<Condition character={target} kind="action" />
<Condition character={target} kind="approach" />
<RiskSwitch blow={{ target, amount }} bind:confirmed={harm.confirmed} />
