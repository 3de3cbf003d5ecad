<!-- A player changes their name and the Lore of their stars. The narrator can set anything. -->
<script lang="ts">
  import { isQuick, matrixOf, MOST } from '@riposte/engine/systems/action-matrix';
  import type { Character, MatrixCommand } from '@riposte/engine/systems/action-matrix';
  import { NumberField, Switch } from '$lib';
  import EditCharacterDialog from '$lib/cast/EditCharacterDialog.svelte';
  import { Editing } from '$lib/forms/editing.svelte.ts';
  import { useMatrix } from '../table.ts';
  import MatrixFields from './MatrixFields.svelte';
  import QuickFields from './QuickFields.svelte';
  import StarFields from './StarFields.svelte';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useMatrix();

  const form = new Editing(() => {
    const { id, ratings, kit, wounds, freeDetail, ...fields } = character;
    return {
      ...fields,
      matrix: matrixOf(character),
      quick: isQuick(ratings) ? ratings : undefined,
    };
  });
  const sheet = $state(form.fields);

  type Edits = Partial<typeof sheet>;
  function commands(characters: string[], { out, ...rest }: Edits, seen: Edits): MatrixCommand[] {
    const lore = sheet.matrix?.stars.map((star) => star.lore);
    const edits = { ...rest, ...(out !== undefined && { out: !!out }) };
    return characters.map((id) =>
      table.isNarrator
        ? { type: 'editSheet', character: id, edits, seen: id === character.id ? seen : {} }
        : { type: 'describeCharacter', character: id, name: sheet.name, lore },
    );
  }
</script>

<EditCharacterDialog {character} {form} likeness={({ ratings }) => ratings} {commands} {onclose}>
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
        <NumberField label="Gold" max={MOST.points} bind:value={sheet.gold} />
      </div>
      <MatrixFields bind:matrix={sheet.matrix} />
    {/if}
  {/if}
  {#if sheet.matrix}<StarFields bind:stars={sheet.matrix.stars} />{/if}
</EditCharacterDialog>
