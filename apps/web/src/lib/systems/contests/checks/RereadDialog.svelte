<script lang="ts">
  import { ROLES, type Result } from '@riposte/engine/systems/contests';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import { attributeOptions, useContests } from '../table.ts';

  let { result, onclose }: { result: Result; onclose(): void } = $props();
  const table = useContests();
  const sides = $derived(
    result.kind === 'contest'
      ? ROLES.map((role) => ({ role, ...result[role] }))
      : [{ role: undefined, ...result }],
  );
</script>

<TableDialog title="Correct the result" {onclose}>
  <p class="muted">The same dice are read again. Nothing is rolled.</p>
  {#each sides as { role, who, attribute } (who.id)}
    <Choice
      label="{who.name} uses"
      options={attributeOptions}
      bind:value={
        () => attribute,
        (attribute) => table.send({ type: 'rereadResult', result: result.id, role, attribute })
      }
    />
  {/each}
  <button class="danger" onclick={() => table.send({ type: 'voidResult', result: result.id })}>
    Void it
  </button>
</TableDialog>
