<script lang="ts">
  import { dealt, isAction, largestFirst, SIZE } from '@riposte/engine/systems/action-matrix';
  import type { Deal, MatrixCommand, Quality } from '@riposte/engine/systems/action-matrix';
  import { untrack } from 'svelte';
  import { Button, Confirm, keepDraft, TableDialog } from '$lib';
  import NewCharacterForm from '$lib/cast/NewCharacterForm.svelte';
  import SavesBoard from '../fight/SavesBoard.svelte';
  import { useMatrix } from '../table.ts';
  import BuilderSteps from './BuilderSteps.svelte';
  import Grid from './Grid.svelte';
  import { dealRest, EMPTY_HAND, isDealt, isDone, mayTapStar, STEPS } from './hand.ts';
  import { surprise, tapPlace, tapStar, type Copy, type Hand, type Step } from './hand.ts';
  import StarFields from './StarFields.svelte';

  interface Props {
    name: string;
    role: 'player' | 'ally' | 'foe';
    /** Starts with every die dealt. */
    isSurprise?: boolean;
    onclose(): void;
    ondone?(): void;
  }
  let { name, role, isSurprise, onclose, ondone }: Props = $props();
  const table = useMatrix();

  const draft = keepDraft(
    () => (isSurprise ? 'surprise' : 'hand'),
    () => EMPTY_HAND,
  );
  const hand = draft.fields;
  if (untrack(() => isSurprise)) draft.fields = surprise(hand);
  const dice = $derived(largestFirst(table.setup.array));
  let revisited = $state<Step>();
  const step = $derived(revisited ?? STEPS.find((step) => !isDone(hand, step)));

  const placed = (copy: Copy) => dice.map((_, place) => dice[hand[copy].indexOf(place)]);
  const ratings = $derived({
    actions: placed('actions'),
    approaches: placed('approaches'),
    specialisations: dice.flatMap((die, rank) => {
      const cell = hand.cells[rank];
      return typeof cell === 'number' ? { cell, die } : [];
    }),
    stars: hand.stars,
  });

  function update(next: Hand) {
    if (revisited && isDone(next, revisited)) revisited = undefined;
    draft.fields = next;
  }

  const tap = (copy: Copy) => (place: number) => update(tapPlace(hand, copy, place));
  const copyOf = (quality: Quality) => (isAction(quality) ? 'actions' : 'approaches');
  const mayPickQuality = (quality: Quality) =>
    step === 'stars' ? mayTapStar(hand, quality) : step === copyOf(quality);
  const onpickquality = (quality: Quality) =>
    step === 'stars' ? update(tapStar(hand, quality)) : tap(copyOf(quality))(quality % SIZE);

  function command(name: string): MatrixCommand {
    const matrix = dealt(table.setup.array, hand as Deal);
    return { type: 'makeCharacter', name: name.trim() || 'Stranger', role, matrix };
  }

  const done = untrack(() => ondone ?? onclose);
</script>

<TableDialog title="Deal your dice" {onclose}>
  <div class="wide stack tight">
    <BuilderSteps {hand} {dice} {step} onopen={(opened) => (revisited = opened)} />
    {#if step}
      {#key step}
        <div class="settling">
          {#if step === 'saves'}
            <SavesBoard dice={placed('saves')} onpick={tap('saves')} />
          {:else}
            {const onpick = $derived(step === 'cells' ? tap('cells') : undefined)}
            <Grid {...ratings} {mayPickQuality} {onpickquality} {onpick} />
          {/if}
        </div>
      {/key}
      <div class="split">
        <Button
          disabled={isDone(hand, step) || step === 'stars'}
          onclick={() => update(dealRest(hand, step as Copy))}
        >
          Deal this step
        </Button>
        <Button primary onclick={() => update(surprise(hand))}>
          {isDealt(hand) ? 'Done' : 'Finish it for me'}
        </Button>
      </div>
    {/if}
  </div>

  {#if !step}
    <div class="settling">
      <NewCharacterForm action="Play this character" {name} {role} {draft} {command} ondone={done}>
        <div class="wide"><Grid {...ratings} /></div>
        <StarFields bind:stars={() => hand.stars, (stars) => update({ ...hand, stars })} />
        {#if isSurprise}
          <Button onclick={() => update(surprise(EMPTY_HAND))}>Deal another</Button>
        {:else}
          <Confirm
            label="Start again"
            question="Take all the dice back?"
            onconfirm={() => update(EMPTY_HAND)}
          >
            Your stars and their Lore go too.
          </Confirm>
        {/if}
      </NewCharacterForm>
    </div>
  {/if}
</TableDialog>

<style>
  .wide {
    margin: -0.4rem -0.4rem 0;
  }
</style>
