<script lang="ts">
  import {
    fighters,
    hasActed,
    isDecided,
    opponentsOf,
    THRESHOLD,
    type Save,
  } from '@riposte/engine/systems/action-matrix';
  import Question from '$lib/table/Question.svelte';
  import { namedOptions } from '$lib/ui/option.ts';
  import Select from '$lib/ui/Select.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import Toggles from '$lib/ui/Toggles.svelte';
  import ModifierFields from './ModifierFields.svelte';
  import { saveOptions, useMatrix, type PromptOf } from './table.ts';
  import ThresholdField from './ThresholdField.svelte';

  let { prompt }: { prompt: PromptOf<'foes'> } = $props();
  const table = useMatrix();
  const { play } = $derived(table);

  const usual = () => ({
    threshold: THRESHOLD,
    dire: false,
    bonus: [] as number[],
    disadvantage: false,
  });
  const npcs = $derived(fighters(play).filter(({ role, out }) => role !== 'player' && !out));
  let picked = $state<string>();
  let ticked = $state<string[]>([]);
  let save = $state<Save>('reflexes');
  let terms = $state(usual());
  let isExpanded = $state(false);

  const attacker = $derived(
    npcs.find(({ id }) => id === picked) ?? npcs.find(({ id }) => !hasActed(play, id)),
  );
  const opponents = $derived(attacker ? opponentsOf(play, attacker) : []);
  const targets = $derived(
    opponents.map(({ id }) => id).filter((id) => opponents.length === 1 || ticked.includes(id)),
  );

  async function attack(attacker: string) {
    const command = {
      type: 'attack',
      prompt: prompt.id,
      attacker,
      targets,
      save,
      ...$state.snapshot(terms),
    } as const;
    if (await table.send(command)) [picked, ticked, terms] = [undefined, [], usual()];
  }
</script>

{#if isDecided(play)}
  <Question text="One side has nobody left">End it, or send in more</Question>
  <button class="large primary" data-key="e" onclick={() => table.send({ type: 'endFight' })}>
    End the fight
  </button>
{:else}
  <div class="terms">
    <Select
      label="Your side acts"
      options={[
        ...npcs.map(({ id, name }) => ({
          value: id,
          label: hasActed(play, id) ? `${name} ✓` : name,
        })),
        ...(attacker ? [] : [{ value: undefined, label: 'All have acted' }]),
      ]}
      bind:value={() => attacker?.id, (id) => (picked = id)}
    />
    {#if attacker}
      <Select label="Met with" options={saveOptions} bind:value={save} />
      <button aria-expanded={isExpanded} onclick={() => (isExpanded = !isExpanded)}>More…</button>
    {/if}
  </div>
  {#if attacker}
    <Toggles
      label="Against"
      options={namedOptions(opponents)}
      bind:values={() => targets, (ids) => (ticked = ids)}
    />
    {#if isExpanded}
      <ThresholdField bind:threshold={terms.threshold} />
      <ModifierFields bind:bonus={terms.bonus} bind:disadvantage={terms.disadvantage} />
      <Switch label="It would take them out" bind:on={terms.dire} />
    {/if}
  {/if}
  <div class="split foot">
    <button
      class="large primary"
      data-key="a"
      disabled={!targets.length}
      onclick={() => attacker && attack(attacker.id)}
    >
      Attack
    </button>
    <button
      class={['large', { primary: !attacker }]}
      data-key="n"
      onclick={() => table.send({ type: 'endRound', prompt: prompt.id })}
    >
      Next round
    </button>
  </div>
{/if}

<style>
  .foot {
    position: sticky;
    bottom: -0.25rem;
    padding-block: 0.25rem;
    background: var(--card);
  }
  .terms {
    display: grid;
    grid-template-columns: 1fr;
    gap: 0.35rem;
    align-items: end;
  }
  .terms:has(button) {
    grid-template-columns: 1fr 1fr auto;
  }
  .terms button {
    padding-inline: 0.5rem;
  }
</style>
