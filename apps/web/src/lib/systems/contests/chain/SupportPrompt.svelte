<script lang="ts">
  import { known } from '@riposte/engine';
  import { openContest, rerollChances } from '@riposte/engine/systems/contests';
  import { percent, Question, Term } from '$lib';
  import { RULES } from '../glossary.ts';
  import { Send, useContests, type PromptOf } from '../table.ts';
  import DiceInBrief from './DiceInBrief.svelte';

  let { prompt }: { prompt: PromptOf<'support'> } = $props();
  const table = useContests();
  const contest = $derived(known(table.play.fight));

  const side = $derived(known(openContest(contest))[prompt.role]);
  const { better, worse } = $derived(rerollChances(side));
  const isWorthIt = $derived(better > worse);
  const answer = (reroll: boolean) => ({ type: 'useSupport' as const, prompt: prompt.id, reroll });
  const hint = $derived(`${percent(better)} better · ${percent(worse)} worse`);
</script>

<Question text="{prompt.who} is supported">
  <Term rule={RULES.support}>The new die stands</Term>
</Question>
<DiceInBrief role={prompt.role} />
<div class="split">
  <Send large primary={!isWorthIt} key="k" command={answer(false)}>Keep the {side.face}</Send>
  <Send large primary={isWorthIt} key="r" {hint} command={answer(true)}>Reroll</Send>
</div>
