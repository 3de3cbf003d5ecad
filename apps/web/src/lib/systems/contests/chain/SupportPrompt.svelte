<script lang="ts">
  import { known } from '@riposte/engine';
  import { openContest } from '@riposte/engine/systems/contests';
  import { percent, Question, Term } from '$lib';
  import { RULES } from '../glossary.ts';
  import { Send, useContests, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'support'> } = $props();
  const table = useContests();
  const contest = $derived(known(table.play.fight));

  const { face, die } = $derived(known(openContest(contest))[prompt.role]);
  const isWorthIt = $derived(face <= die / 2);
  const answer = (reroll: boolean) => ({ type: 'useSupport' as const, prompt: prompt.id, reroll });
  const hint = $derived(
    `${percent((die - face) / die)} better · ${percent((face - 1) / die)} worse`,
  );
</script>

<Question text="{prompt.who} is supported">
  <Term rule={RULES.support}>The new die stands</Term>
</Question>
<div class="split">
  <Send large primary={!isWorthIt} key="k" command={answer(false)}>Keep the {face}</Send>
  <Send large primary={isWorthIt} key="r" {hint} command={answer(true)}>Reroll</Send>
</div>
