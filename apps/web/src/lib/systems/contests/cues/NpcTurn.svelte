<!-- The narrator's own turn: the usual prompt, with a way to move several at once. -->
<script lang="ts">
  import { known } from '@riposte/engine';
  import { cuesIn, followersOf } from '@riposte/engine/systems/contests';
  import ActionPrompt from '../chain/ActionPrompt.svelte';
  import { useContests, type PromptOf } from '../table.ts';
  import Cued from './Cued.svelte';
  import Together from './Together.svelte';

  let { prompt }: { prompt: PromptOf<'turn'> } = $props();
  const table = useContests();
  const contest = $derived(known(table.play.fight));
  const actor = $derived(known(table.play.characters[prompt.character]));
  const intent = $derived(cuesIn(contest, table.view.secrets.narrator)[actor.id]);

  const { alike, all } = $derived(followersOf(table.view, contest, actor.id));
  let chosen = $state<string[]>();
  const also = $derived(chosen?.filter((id) => all.includes(id)) ?? alike);
</script>

{#if intent}
  <Cued {actor} {intent} prompt={prompt.id} />
{:else}
  <ActionPrompt {prompt} {also}>
    {#snippet children(usual, onpick)}
      <Together {actor} {usual} {also} {onpick} onalso={(others) => (chosen = others)} />
    {/snippet}
  </ActionPrompt>
{/if}
