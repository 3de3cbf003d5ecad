<script lang="ts">
  import { fightersIn } from '@riposte/engine';
  import {
    hasActed,
    hasOwnTurn,
    hitsLeft,
    isQuick,
    type Character,
  } from '@riposte/engine/systems/action-matrix';
  import FighterStrip from '$lib/fight/FighterStrip.svelte';
  import FightHeading from '$lib/fight/FightHeading.svelte';
  import { stateOf, useMatrix } from '../table.ts';

  const table = useMatrix();
  const leftOf = (one: Character) =>
    isQuick(one.ratings)
      ? { value: hitsLeft(one), of: one.ratings.toughness, label: 'hits left' }
      : undefined;
  const effect = 'Wounds and hits stay as they are, and anyone who is down gets up.';
</script>

<FightHeading stop={{ label: 'Stop the fight', effect }} />
<FighterStrip
  fighters={fightersIn(table.play)}
  {leftOf}
  noteOn={(one) => stateOf(one)[0]}
  hasActed={(one) => hasOwnTurn(table.campaign, one) && hasActed(table.play, one.id)}
/>
