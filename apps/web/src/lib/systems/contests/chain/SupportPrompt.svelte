<script lang="ts">
  import { known } from '@riposte/engine';
  import { openContest, type Contest } from '@riposte/engine/systems/contests';
  import Question from '$lib/dock/Question.svelte';
  import Term from '$lib/ui/Term.svelte';
  import { percent } from '$lib/ui/text.ts';
  import { RULES } from '../glossary.ts';
  import { useContests, type PromptOf } from '../table.ts';

  let { prompt, contest }: { prompt: PromptOf<'support'>; contest: Contest } = $props();
  const table = useContests();

  const { face, die } = $derived(known(openContest(contest))[prompt.role]);
  const isWorthIt = $derived(face <= die / 2);
  const answer = (reroll: boolean) => table.send({ type: 'useSupport', prompt: prompt.id, reroll });
</script>

<Question text="{prompt.who} is supported">
  <Term rule={RULES.support}>The new die stands</Term>
</Question>
<div class="split">
  <button class={['large', { primary: !isWorthIt }]} data-key="k" onclick={() => answer(false)}>
    Keep the {face}
  </button>
  <button
    class={['large two-line', { primary: isWorthIt }]}
    data-key="r"
    onclick={() => answer(true)}
  >
    Reroll<small>{percent((die - face) / die)} better · {percent((face - 1) / die)} worse</small>
  </button>
</div>
