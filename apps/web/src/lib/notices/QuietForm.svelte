<script lang="ts">
  import type { PushStatus, QuietHours } from '@riposte/protocol';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import Form from '$lib/forms/Form.svelte';
  import Switch from '$lib/forms/Switch.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import { zoneHere } from './subscription.ts';

  interface Props {
    device: NonNullable<PushStatus['device']>;
    save(quiet: QuietHours | null): Promise<string | undefined>;
  }
  let { device, save }: Props = $props();

  const draft = keepDraft('quietHours', () => ({
    isOn: device.quiet !== null,
    from: device.quiet?.from ?? '22:00',
    to: device.quiet?.to ?? '08:00',
  }));
  const { fields } = draft;
  const named = (zone: string) => zone.replace(/.*\//, '').replaceAll('_', ' ');
</script>

<Form
  {draft}
  action="Save quiet hours"
  done="Saved."
  submit={() => save(fields.isOn ? { from: fields.from, to: fields.to } : null)}
>
  <Switch
    label="Quiet hours"
    hint="What falls in them comes afterwards, if it still matters."
    bind:on={fields.isOn}
  />
  {#if fields.isOn}
    <div class="split">
      <TextField label="From" type="time" bind:value={fields.from} />
      <TextField label="Until" type="time" bind:value={fields.to} />
    </div>
    <p class="small muted">
      In {named(device.zone)} time.
      {#if device.zone !== zoneHere()}Saving changes that to {named(zoneHere())} time.{/if}
    </p>
  {/if}
</Form>
