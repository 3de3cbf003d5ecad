<!-- A player changes their name and the Lore of their stars. The narrator can set anything. -->
<script lang="ts">
  import { isQuick, matrixOf, MOST, type Character } from '@riposte/engine/systems/action-matrix';
  import { NumberField, Switch, keepDraft } from '$lib';
  import EditCharacterDialog from '$lib/cast/EditCharacterDialog.svelte';
  import { useMatrix } from '../table.ts';
  import MatrixFields from './MatrixFields.svelte';
  import QuickFields from './QuickFields.svelte';
  import StarFields from './StarFields.svelte';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useMatrix();

  const draft = keepDraft(
    () => `edit.${character.id}`,
    () => {
      const { id, ratings, kit, wounds, freeDetail, ...fields } = character;
      return {
        ...fields,
        matrix: matrixOf(character),
        quick: isQuick(ratings) ? ratings : undefined,
      };
    },
  );
  const sheet = draft.fields;

  // Of the matrix, a player may write only the Lore.
  const toEdits = ({ matrix, ...rest }: Partial<typeof sheet>) =>
    table.isNarrator
      ? { ...rest, matrix }
      : { ...rest, lore: matrix?.stars.map(({ lore }) => lore) };
</script>

<EditCharacterDialog {character} {draft} likeness={({ ratings }) => ratings} {toEdits} {onclose}>
  {#if table.isNarrator}
    <Switch label="Taken out" bind:on={() => !!sheet.out, (out) => (sheet.out = out)} />
    {#if sheet.quick}
      <QuickFields bind:quick={sheet.quick} />
      <NumberField label="Hits taken" max={MOST.hits} bind:value={sheet.hits} />
    {:else if sheet.matrix}
      <Switch label="Better placed" bind:on={sheet.betterPlaced} />
      <Switch label="Treated since resting" bind:on={sheet.treated} />
      <div class="split">
        <NumberField label="Star points" max={MOST.points} bind:value={sheet.starPoints} />
        <NumberField label={table.say('Gold')} max={MOST.points} bind:value={sheet.gold} />
      </div>
      <MatrixFields bind:matrix={sheet.matrix} />
    {/if}
  {/if}
  {#if sheet.matrix}<StarFields bind:stars={sheet.matrix.stars} />{/if}
</EditCharacterDialog>
