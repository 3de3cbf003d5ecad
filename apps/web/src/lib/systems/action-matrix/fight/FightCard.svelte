<script lang="ts">
  import { fightersIn } from '@riposte/engine';
  import { isQuick } from '@riposte/engine/systems/action-matrix';
  import type { Character, MatrixFight } from '@riposte/engine/systems/action-matrix';
  import FighterStrip, { type Fighter } from '$lib/fight/FighterStrip.svelte';
  import FightHeading from '$lib/fight/FightHeading.svelte';
  import { hitsLeft, stateOf, useMatrix } from '../table.ts';

  let { fight }: { fight: MatrixFight } = $props();
  const table = useMatrix();

  function summary(character: Character): Fighter {
    const { id, name, role, out, ratings } = character;
    return {
      id,
      name,
      isFoe: role === 'foe',
      isOut: !!out,
      hasActed: role === 'player' && fight.acted.includes(id),
      note: stateOf(character)[0],
      left: isQuick(ratings)
        ? { value: hitsLeft(character), of: ratings.toughness, label: 'hits left' }
        : undefined,
    };
  }
  const stop = {
    label: 'Stop the fight',
    effect: 'Wounds and hits stay as they are, and anyone who is down gets up.',
  };
</script>

<FightHeading {fight} {stop} />
<FighterStrip fighters={fightersIn(table.play).map(summary)} />
