<script lang="ts">
  import { TEMPERAMENTS, temperamentOf, type Character } from '@riposte/engine/systems/contests';
  import { Choice, Switch, wordOptions } from '$lib';
  import { useContests } from '../table.ts';

  let { character }: { character: Character } = $props();
  const table = useContests();

  const MANNERS = {
    reckless: 'Interrupts anything, goes for the toughest rival, and overbids. Is the last to run.',
    cautious:
      'Picks on those who cannot answer, parries to survive, and bids only what is needed. Is the first to run.',
    cunning:
      'Finishes off the weak, interrupts when the odds are good, and varies its bids. As a leader, yields when beaten.',
  };
  const temperament = $derived(temperamentOf(table.setup, character.id));
</script>

<div class="stack tight">
  <Choice
    label="Temperament"
    options={wordOptions(TEMPERAMENTS)}
    bind:value={
      () => temperament,
      (temperament) => table.send({ type: 'setAutopilot', characters: [character.id], temperament })
    }
  />
  <p class="small muted">{MANNERS[temperament]}</p>
  <Switch
    label="Fanatic"
    hint="Never flees or yields, and lets nobody yield for them."
    bind:on={
      () => character.fanatic ?? false,
      (fanatic) =>
        table.send({ type: 'editCharacters', characters: [character.id], edits: { fanatic } })
    }
  />
</div>
