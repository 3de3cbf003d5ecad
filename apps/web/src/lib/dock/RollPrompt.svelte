<script lang="ts">
  import { listed, type Prompt, type RollQuestion } from '@riposte/engine';
  import Die from '$lib/ui/Die.svelte';
  import { percent } from '$lib/ui/text.ts';
  import { digitKey } from '../table/keys.ts';
  import { useTable } from '../table/live-table.svelte.ts';
  import Question from './Question.svelte';

  let { prompt }: { prompt: Prompt & RollQuestion } = $props();
  const table = useTable();

  let faces = $state<number[]>([]);
  const sides = $derived(prompt.dice[faces.length]);

  const send = () => table.send({ type: 'enterFaces', prompt: prompt.id, faces });
</script>

<div class="spread">
  <Question text="{prompt.who} rolls">{prompt.label}</Question>
  <span class="row dice">
    {#each prompt.dice as sides, index (index)}<Die
        {sides}
        face={faces[index]}
        size={2}
        tone={table.campaign.realDice && index === faces.length ? 'decision-text' : 'text'}
      />{/each}
  </span>
</div>

{#if table.campaign.realDice && sides}
  <p class="small muted">Roll your d{sides} and tap what it shows.</p>
  <div class="tiles" role="group" aria-label="Faces of the d{sides}" data-repeats>
    {#each { length: sides }, index (index)}
      <button data-key={digitKey(index)} onclick={() => faces.push(index + 1)}>{index + 1}</button>
    {/each}
  </div>
{:else if faces.length}
  <p class="small muted">Is that what you rolled?</p>
{/if}

<div class="split">
  {#if table.isNarrator && prompt.called}
    <button class="large" onclick={() => table.send({ type: 'callOffRoll', prompt: prompt.id })}>
      Call it off
    </button>
  {/if}
  {#if faces.length}
    <button onclick={() => (faces = [])}>Start again</button>
    {#if !sides}<button class="primary large settling" data-key="r" onclick={send}>
        Send {listed(faces.map(String))}
      </button>{/if}
  {:else}
    <button
      class={[!table.campaign.realDice && 'primary large']}
      data-key="r"
      onclick={() => table.send({ type: 'throwDice', prompt: prompt.id })}
    >
      {table.campaign.realDice ? 'Roll for me' : 'Roll'}{prompt.chance === undefined
        ? ''
        : ` · ${percent(prompt.chance)} success`}
    </button>
  {/if}
</div>

<style>
  .tiles {
    --tile: var(--touch);
  }
  .tiles > button[data-key]::after {
    display: none;
  }
  .dice {
    justify-content: end;
    gap: 0.2rem;
  }
</style>
