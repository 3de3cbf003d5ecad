<script lang="ts">
  import { matrixOf, qualityName, type Character } from '@riposte/engine/systems/action-matrix';
  import { untrack } from 'svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import { useMatrix } from '../table.ts';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useMatrix();

  const opened = untrack(() => character);
  let name = $state(opened.name);
  let stars = $state(structuredClone(matrixOf(opened)?.stars ?? []));

  const submit = () =>
    table.attempt({
      type: 'describeCharacter',
      character: opened.id,
      name,
      lore: stars.map(({ lore }) => lore),
    });
</script>

<FormDialog title="Name and stars" action="Save" {submit} {onclose}>
  <TextField label="Name" bind:value={name} />
  {#each stars as star (star.quality)}
    <TextField
      label="★ {qualityName(table.setup, star.quality)}: its Lore"
      bind:value={star.lore}
    />
  {/each}
</FormDialog>
