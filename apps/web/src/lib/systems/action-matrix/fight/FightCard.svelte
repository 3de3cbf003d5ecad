<script lang="ts">
  import { fighters, isQuick } from '@riposte/engine/systems/action-matrix';
  import type { Character, Fight } from '@riposte/engine/systems/action-matrix';
  import { Confirm } from '$lib';
  import FighterStrip, { type Fighter } from '$lib/fight/FighterStrip.svelte';
  import FightHeading from '$lib/fight/FightHeading.svelte';
  import { hitsLeft, stateOf, useMatrix } from '../table.ts';

  let { fight }: { fight: Fight } = $props();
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
  const stop = () => table.send({ type: 'endFight' });
</script>

<FightHeading fight={{ ...fight, title: table.campaign.scene?.title ?? 'A fight' }}>
  <Confirm label="Stop the fight" question="Stop the fight?" onconfirm={stop}>
    Wounds and hits stay as they are, and anyone who is down gets up.
  </Confirm>
</FightHeading>
<FighterStrip fighters={fighters(table.play).map(summary)} />
