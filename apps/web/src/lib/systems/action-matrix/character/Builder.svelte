<script lang="ts">
  import {
    dealt,
    isAction,
    largestFirst,
    qualityName,
    SIZE,
  } from '@riposte/engine/systems/action-matrix';
  import type { Quality, Role } from '@riposte/engine/systems/action-matrix';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Form from '$lib/forms/Form.svelte';
  import type { Remembered } from '$lib/ui/remembered.svelte.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import BuilderSteps from './BuilderSteps.svelte';
  import Grid from './Grid.svelte';
  import {
    dealRest,
    EMPTY_HAND,
    isDealt,
    isDone,
    mayTapStar,
    STEPS,
    surprise,
    tapPlace,
    tapStar,
  } from './hand.ts';
  import type { Copy, Hand, Step } from './hand.ts';
  import SavesBoard from '../fight/SavesBoard.svelte';
  import { useMatrix } from '../table.ts';

  interface Props {
    name: string;
    role: Role;
    draft: Remembered<Hand>;
    onclose(): void;
    ondone?(): void;
  }
  let { name = $bindable(), role, draft, onclose, ondone }: Props = $props();
  const table = useMatrix();

  const hand = $derived(draft.value);
  const dice = $derived(largestFirst(table.setup.array));
  let revisited = $state<Step>();
  const step = $derived(revisited ?? STEPS.find((step) => !isDone(hand, step)));

  const dieAt = (copy: Copy, place: number) => dice[hand[copy].indexOf(place)];
  const ratings = $derived({
    actions: dice.map((_, place) => dieAt('actions', place)),
    approaches: dice.map((_, place) => dieAt('approaches', place)),
    specialisations: dice.flatMap((die, rank) => {
      const cell = hand.cells[rank];
      return typeof cell === 'number' ? { cell, die } : [];
    }),
    stars: hand.stars,
  });

  function update(next: Hand) {
    if (revisited && isDone(next, revisited)) revisited = undefined;
    draft.value = next;
  }

  function mayPickQuality(quality: Quality) {
    if (step === 'stars') return mayTapStar(hand, quality);
    return step === (isAction(quality) ? 'actions' : 'approaches');
  }

  const pickQuality = (quality: Quality) =>
    update(
      step === 'stars'
        ? tapStar(hand, quality)
        : tapPlace(hand, isAction(quality) ? 'actions' : 'approaches', quality % SIZE),
    );

  async function submit() {
    if (!isDealt(hand)) return 'Some dice have yet to be placed.';
    const [kept, close, done] = [draft, onclose, ondone];
    const matrix = dealt(table.setup.array, hand);
    const problem = await table.attempt({
      type: 'makeCharacter',
      name: name.trim() || 'Stranger',
      role,
      matrix,
    });
    if (problem) return problem;
    kept.value = EMPTY_HAND;
    close();
    done?.();
  }
</script>

<TableDialog title="Deal your dice" {onclose}>
  <div class="builder stack tight">
    <BuilderSteps {hand} {dice} {step} onopen={(opened) => (revisited = opened)} />
    {#if step}{#key step}<div class="settling">
          {#if step === 'saves'}
            <SavesBoard
              dice={dice.map((_, place) => dieAt('saves', place))}
              onpick={(place) => update(tapPlace(hand, 'saves', place))}
            />
          {:else}<Grid
              {...ratings}
              {mayPickQuality}
              onpickquality={pickQuality}
              onpick={step === 'cells'
                ? (cell) => update(tapPlace(hand, 'cells', cell))
                : undefined}
            />{/if}
        </div>{/key}
      <div class="split">
        <button
          disabled={isDone(hand, step) || step === 'stars'}
          onclick={() => update(dealRest(hand, step as Copy))}
        >
          Deal this step
        </button>
        <button class="primary" onclick={() => [(revisited = undefined), update(surprise(hand))]}>
          {isDealt(hand) ? 'Done' : 'Finish it for me'}
        </button>
      </div>
    {/if}
  </div>

  {#if !step}
    <div class="settling">
      <Form action="Play this character" {submit}>
        <TextField label="Name" placeholder="Stranger" bind:value={name} />
        <div class="wide"><Grid {...ratings} /></div>
        {#each hand.stars as star, index (star.quality)}
          <TextField
            label="★ {qualityName(table.setup, star.quality)}: its Lore (optional)"
            bind:value={
              () => star.lore,
              (lore) => update({ ...hand, stars: hand.stars.with(index, { ...star, lore }) })
            }
          />
        {/each}
        <div class="split">
          <button type="button" onclick={() => update(EMPTY_HAND)}>Start again</button><button
            type="button"
            onclick={() => update(surprise(EMPTY_HAND))}
          >
            Deal another
          </button>
        </div>
      </Form>
    </div>
  {/if}
</TableDialog>

<style>
  .builder {
    margin: -0.4rem -0.4rem 0;
  }
  .wide {
    margin-inline: -0.4rem;
  }
</style>
