<script lang="ts">
  import { MOST, type Character } from '@riposte/engine/systems/twin-dice';
  import { NumberField } from '$lib';
  import Condition from '../character/Condition.svelte';
  import { useTwinDice } from '../table.ts';
  import RiskSwitch from './RiskSwitch.svelte';

  interface Props {
    target: Character;
    /** The bounds of wounds and stress together. */
    least: number;
    most: number;
    harm: { wounds: number; stress: number; confirmed: number };
  }
  let { target, least, most, harm = $bindable() }: Props = $props();
  const table = useTwinDice();
  const amount = $derived({ action: harm.wounds, approach: harm.stress });
  const beside = (other: number) => ({
    min: Math.max(0, least - other),
    max: Math.min(MOST.harm, most - other),
  });
</script>

<div class="split">
  <NumberField label={table.say('Wounds')} {...beside(harm.stress)} bind:value={harm.wounds} />
  <NumberField label={table.say('Stress')} {...beside(harm.wounds)} bind:value={harm.stress} />
</div>
<Condition character={target} kind="action" />
<Condition character={target} kind="approach" />
<RiskSwitch blow={{ target, amount }} bind:confirmed={harm.confirmed} />
