<!-- The likeliest ways to interrupt, each of which claims the window and says how in one tap. -->
<script lang="ts">
  import { known } from '@riposte/engine';
  import type { Character } from '@riposte/engine/systems/contests';
  import { useContests } from '../table.ts';
  import { keepWords, movesFor, type MoveOption } from './moves.ts';
  import MoveTiles from './MoveTiles.svelte';

  let { actor, prompt }: { actor: Character; prompt: string } = $props();
  const table = useContests();
  const draft = keepWords(() => actor.id);

  const options = $derived(
    movesFor(actor, table.setup, known(table.play.fight), 'claim')
      .first.filter(({ aim }) => aim === 'foe')
      .slice(0, 3),
  );

  async function claim({ move }: MoveOption) {
    if (await table.send({ type: 'answerWindow', prompt, claim: actor.id, move, ...draft.fields }))
      await draft.discard();
  }
</script>

<MoveTiles {actor} {options} {draft} isClaim onpick={claim} />
