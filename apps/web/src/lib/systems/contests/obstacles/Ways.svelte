<!-- A button for each way past an obstacle, with a character's odds. -->
<script lang="ts">
  import { capitalised, known } from '@riposte/engine';
  import { ATTRIBUTES, checkChance } from '@riposte/engine/systems/contests';
  import type { Attribute, Character } from '@riposte/engine/systems/contests';
  import { Button, percent } from '$lib';
  import { useContests } from '../table.ts';

  type Props = { actor: Character; against: Character; onpick(attribute: Attribute): void };
  let { actor, against, onpick }: Props = $props();
  const table = useContests();
  const { ways, difficulty } = $derived(known(against.obstacle));
</script>

<div class="split settling" role="group" aria-label="Ways past {against.name}">
  {#each ATTRIBUTES.filter((way) => ways.includes(way)) as way (way)}
    <Button
      hint={percent(checkChance(actor.attributes[way], difficulty))}
      onclick={() => onpick(way)}
    >
      {table.say(capitalised(way))}
    </Button>
  {/each}
</div>

<style>
  div > :global(button) {
    padding-inline: 0.2rem;
  }
</style>
