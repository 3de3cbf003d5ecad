<script lang="ts">
  import { priceOf, type Label } from '@riposte/engine/systems/action-matrix';
  import {
    Choice,
    FormDialog,
    keepDraft,
    namedOptions,
    plainOptions,
    Switch,
    TextField,
  } from '$lib';
  import Select from '$lib/forms/Select.svelte';
  import { useMatrix } from '../table.ts';

  let props: { about?: string; character?: string; onclose(): void } = $props();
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

  const draft = keepDraft(
    () => `truth.${props.about}.${props.character}`,
    () => ({
      label: 'Detail' as Label,
      title: '',
      text: '',
      about: owners.find(({ value }) => value === (props.about ?? scene?.id))?.value,
      character: props.character ?? (own.find(({ freeDetail }) => freeDetail) ?? own[0])?.id,
      asProposal: false,
    }),
  );
  const { fields } = draft;

  const payer = $derived(own.find(({ id }) => id === fields.character));
  const price = $derived(payer && priceOf(payer, fields.label));
  const left = $derived(price && payer?.[price]);
  const asProposal = $derived(fields.asProposal || left === 0);
  const point = $derived(price === 'gold' ? table.say('gold') : 'star point');
  const action = $derived.by(() => {
    if (!payer) return 'Add it';
    if (asProposal) return 'Propose it';
    return price ? `Add it · 1 ${point} of ${left}` : 'Add it · free';
  });
  const done = $derived(asProposal ? 'Proposed to the narrator.' : undefined);

  const submit = () => table.attempt({ type: 'addTruth', ...fields, asProposal });
</script>

<FormDialog title="Lore or a Detail" {action} {draft} {submit} {done} onclose={props.onclose}>
  <Choice label="Kind" options={KINDS} bind:value={fields.label} />
  <TextField label="What is true" bind:value={fields.title} />
  <Choice
    label="Or pick one"
    options={plainOptions(READY_WORDS[fields.label])}
    bind:value={fields.title}
  />
  <Select label="It belongs to" options={owners} bind:value={fields.about} />
  {#if own.length > 1}
    <Choice label="Added by" options={namedOptions(own)} bind:value={fields.character} />
  {/if}
  {#if left === 0}
    <p class="small muted">With no {point} left, it goes to the narrator as a proposal.</p>
  {:else if payer}
    <Switch
      label="Propose it instead"
      hint="Free, if the narrator agrees."
      bind:on={fields.asProposal}
    />
  {/if}
  <TextField label="More about it (optional)" rows={2} bind:value={fields.text} />
</FormDialog>
