<script lang="ts">
  import type { Label } from '@riposte/engine/systems/action-matrix';
  import { untrack } from 'svelte';
  import { Choice, FormDialog, namedOptions, Switch, TextField } from '$lib';
  import Select from '$lib/forms/Select.svelte';
  import { useMatrix } from '../table.ts';

  let props: { about?: string; onclose(): void } = $props();
  const table = useMatrix();

  const KINDS = [
    { value: 'Detail', label: 'Detail', hint: 'true for now' },
    { value: 'Lore', label: 'Lore', hint: 'true for good' },
  ] as const;
  const READY_WORDS = {
    Detail: ['Hidden', 'Pinned', 'Distracted', 'On fire'],
    Lore: ['Owes a debt', 'An old friend', 'Scarred'],
  };

  const own = $derived(table.ownCharacters);
  const { scene } = $derived(table.campaign);
  const owners = $derived([
    ...(scene ? [{ value: scene.id, label: `This scene: ${scene.title}` }] : []),
    { value: undefined, label: 'The campaign' },
    ...namedOptions(table.cast),
  ]);

  let label = $state<Label>('Detail');
  let title = $state('');
  let text = $state('');
  let about = $state(untrack(() => props.about ?? scene?.id));
  let character = $state(untrack(() => (own.find(({ freeDetail }) => freeDetail) ?? own[0])?.id));
  let asProposal = $state(false);

  const payer = $derived(own.find(({ id }) => id === character));
  const action = $derived.by(() => {
    if (!payer) return 'Add it';
    if (asProposal) return 'Propose it';
    if (label === 'Lore') return `Add it · 1 gold of ${payer.gold}`;
    return payer.freeDetail ? 'Add it · free' : `Add it · 1 star point of ${payer.starPoints}`;
  });

  const submit = () =>
    table.attempt({ type: 'addTruth', label, title, text, about, character, asProposal });
</script>

<FormDialog title="Lore or a Detail" {action} {submit} onclose={props.onclose}>
  <Choice label="Kind" options={KINDS} bind:value={label} />
  <TextField label="What is true" bind:value={title} />
  <Choice
    label="Or pick one"
    options={READY_WORDS[label].map((value) => ({ value, label: value }))}
    bind:value={title}
  />
  <Select label="It belongs to" options={owners} bind:value={about} />
  {#if own.length > 1}
    <Choice label="Added by" options={namedOptions(own)} bind:value={character} />
  {/if}
  {#if payer}
    <Switch label="Propose it instead" hint="Free, if the narrator agrees." bind:on={asProposal} />
  {/if}
  <TextField label="More about it (optional)" rows={2} bind:value={text} />
</FormDialog>
