<script lang="ts">
  import type { SettingId } from '@riposte/engine';
  import { api, openTable, trying } from '$lib/api.ts';
  import { systems } from '$lib/systems/registry.ts';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import Form from '$lib/forms/Form.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import SettingPicker from '$lib/setting/SettingPicker.svelte';

  interface Props {
    needsKey: boolean;
    /** A system to start out with, even one that is only an example. */
    wanted?: string;
    onclose(): void;
  }
  let { needsKey, wanted, onclose }: Props = $props();
  const uid = $props.id();

  const offered = $derived(systems.filter(({ id, isExample }) => !isExample || id === wanted));
  const draft = keepDraft(
    () => `start.${wanted}`,
    () => ({
      name: '',
      system: (offered.find(({ id }) => id === wanted) ?? offered[0])?.id ?? '',
      setting: 'fantasy' as SettingId,
      key: '',
    }),
    { unkept: ['key'] },
  );
  const { fields } = draft;

  const create = () =>
    trying(async () => openTable((await api().startCampaign(fields)).campaign, false));
</script>

<Dialog title="Start a table" {onclose}>
  <Form action="Create" {draft} submit={create}>
    <TextField
      label="Campaign name"
      placeholder="Salt and Lantern"
      focused
      bind:value={fields.name}
    />
    <fieldset class="stack tight">
      <legend>Rules</legend>
      {#each offered as { id, name, pitch } (id)}
        <label>
          <input
            type="radio"
            name="system"
            value={id}
            aria-label={name}
            aria-describedby="{uid}{id}"
            bind:group={fields.system}
          />
          <strong>{name}</strong>
          <span id="{uid}{id}" class="small muted">{pitch}</span>
        </label>
      {/each}
    </fieldset>
    <SettingPicker bind:value={fields.setting} />
    {#if needsKey}<TextField label="Narrator key" type="password" bind:value={fields.key} />{/if}
  </Form>
</Dialog>

<style>
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.1rem 0.7rem;
    padding: 0.75rem;
    border: 1px solid var(--control-hover);
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--decision-text);
  }
  input {
    grid-row: span 2;
    width: 1.25rem;
    height: 1.25rem;
    accent-color: var(--decision);
  }
</style>
