<script lang="ts">
  import {
    dealt,
    isAction,
    largestFirst,
    qualityName,
    SAVE_NAMES,
    SAVES,
    SIZE,
  } from '@riposte/engine/systems/action-matrix';
  import type { Quality, Role } from '@riposte/engine/systems/action-matrix';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Die from '$lib/ui/Die.svelte';
  import Form from '$lib/ui/Form.svelte';
  import type { Remembered } from '$lib/ui/remembered.svelte.ts';
  import TextField from '$lib/ui/TextField.svelte';
  import Grid from './Grid.svelte';
  import {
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
  import { useMatrix } from './table.ts';

  interface Props {
    name: string;
    role: Role;
    draft: Remembered<Hand>;
    onclose(): void;
    ondone?(): void;
  }
  let { name = $bindable(), role, draft, onclose, ondone }: Props = $props();
  const table = useMatrix();

  const WORDS: Record<Step, [tab: string, ask: string]> = {
    actions: ['Actions', 'Tap the action that gets'],
    approaches: ['Approaches', 'Tap the approach that gets'],
    cells: ['Cells', 'Tap the cell that also gets'],
    saves: ['Saves', 'Tap the save that gets'],
    stars: ['Stars', 'Star an action, an approach and one more of either.'],
  };
  const SAVE_USES = [
    'Blows, poison, cold',
    'Fear, charms, despair',
    'Getting out of the way',
    'Noticing in time',
    'Lies and social traps',
    'Staying in the story',
  ];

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
    <div class="steps" role="group" aria-label="Steps">
      {#each STEPS as each (each)}
        <button
          class={['quiet', { good: isDone(hand, each) }]}
          aria-current={each === step}
          onclick={() => (revisited = each)}
        >
          {WORDS[each][0]}{isDone(hand, each) ? ' ✓' : ''}
        </button>
      {/each}
    </div>

    {#if step}
      <div class="ask" aria-live="polite">
        {#if isDone(hand, step)}
          Tap what you placed to take it back.
        {:else}
          {WORDS[step][1]}
          {#if step !== 'stars'}
            {const next = $derived(hand[step].indexOf(null))}
            <span>
              {#each dice as sides, rank (rank)}
                {#if hand[step][rank] === null}<Die
                    {sides}
                    size={rank === next ? 2.3 : 1.35}
                    tone={rank === next ? 'decision-text' : 'muted'}
                  />{/if}
              {/each}
            </span>
          {/if}
        {/if}
      </div>
    {/if}

    {#key step}
      <div class="board settling">
        {#if step === 'saves'}
          <div class="saves">
            {#each SAVES as save, place (save)}
              {const sides = $derived(dieAt('saves', place))}
              <button class="two-line" onclick={() => update(tapPlace(hand, 'saves', place))}>
                {SAVE_NAMES[save]}<small>{SAVE_USES[place]}</small>
                <span class="slot">
                  {#if sides}<Die {sides} size={2} tone="friend" />{/if}
                </span>
              </button>
            {/each}
          </div>
        {:else}
          <Grid
            {...ratings}
            mayPickQuality={step && mayPickQuality}
            onpickquality={pickQuality}
            onpick={step === 'cells' ? (cell) => update(tapPlace(hand, 'cells', cell)) : undefined}
          />
        {/if}
      </div>
    {/key}

    {#if step}
      <div class="split">
        <button onclick={() => [(revisited = undefined), update(EMPTY_HAND)]}>Start again</button>
        <button onclick={() => [(revisited = undefined), update(surprise(hand))]}>
          {isDealt(hand) ? 'Done' : 'Deal the rest'}
        </button>
      </div>
    {/if}
  </div>

  {#if !step}
    <div class="settling">
      <Form action="Play this character" {submit}>
        <TextField label="Name" placeholder="Stranger" bind:value={name} />
        {#each hand.stars as star, index (star.quality)}
          <TextField
            label="★ {qualityName(table.setup, star.quality)}: its Lore (optional)"
            bind:value={
              () => star.lore,
              (lore) => update({ ...hand, stars: hand.stars.with(index, { ...star, lore }) })
            }
          />
        {/each}
        <button type="button" onclick={() => update(surprise(EMPTY_HAND))}>
          Surprise me instead
        </button>
      </Form>
    </div>
  {/if}
</TableDialog>

<style>
  .builder {
    margin: -0.4rem -0.4rem 0;
  }
  .steps {
    display: flex;
  }
  .steps button {
    flex: auto;
    padding: 0;
    border-radius: 0;
    box-shadow: inset 0 -2px var(--line);
    font-size: 0.72rem;
  }
  .steps .good {
    color: var(--success);
  }
  .steps [aria-current='true'] {
    box-shadow: inset 0 -2px var(--decision);
    color: var(--text);
  }
  .ask {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: center;
    height: 2.6rem;
    font-size: 0.88rem;
    line-height: 1.2;
  }
  .ask span {
    flex: none;
  }
  .saves {
    display: grid;
    grid-template: repeat(3, 1fr) / 1fr 1fr;
    gap: 0.4rem;
    /* As tall as the grid, so that nothing moves between steps. */
    min-height: calc(7 * var(--touch) + 12px);
  }
  .slot {
    height: 2rem;
    margin-top: 0.25rem;
  }
</style>
