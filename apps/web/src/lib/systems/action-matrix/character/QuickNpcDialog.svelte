<script lang="ts">
  import { MOST } from '@riposte/engine/systems/action-matrix';
  import KeepHidden, { hiddenIf } from '$lib/prep/KeepHidden.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import NumberField from '$lib/forms/NumberField.svelte';
  import { wordOptions } from '$lib/forms/option.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import QuickFields from './QuickFields.svelte';
  import { useMatrix } from '../table.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useMatrix();

  let name = $state('');
  let count = $state(1);
  let role = $state<'foe' | 'ally'>('foe');
  let quick = $state({ dice: [6], toughness: 1 });

  let hidden = $state(false);

  const submit = () =>
    table.attempt(
      hiddenIf(hidden, {
        type: 'addQuickNpcs',
        name: name.trim() || 'Stranger',
        count,
        role,
        ...quick,
      }),
    );
</script>

<FormDialog title="Add quick NPCs" action="Add" {submit} {onclose}>
  <div class="split">
    <TextField label="Name" placeholder="Stranger" focused bind:value={name} />
    <NumberField label="How many" min={1} max={MOST.npcsAtOnce} bind:value={count} />
  </div>
  <QuickFields bind:quick />
  <Choice label="Side" options={wordOptions(['foe', 'ally'])} bind:value={role} />
  <KeepHidden bind:on={hidden} />
</FormDialog>
