<!-- Starts a scene, prepares one for later, or edits one, running or prepared. -->
<script lang="ts">
  import type { Scene } from '@riposte/engine';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import ListField from '$lib/forms/ListField.svelte';
  import PlacePicker from '$lib/places/PlacePicker.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import ShowingDialog, { fieldsOf } from './ShowingDialog.svelte';

  let { of, onclose }: { of: Scene | 'startScene' | 'prepareScene'; onclose(): void } = $props();
  const table = useTable();

  const WORDS = {
    startScene: { title: 'Start a scene', action: 'Start the scene' },
    prepareScene: { title: 'Prepare a scene', action: 'Keep it for later' },
    editScene: { title: 'Edit the scene', action: 'Save' },
  };
  const { place, zones = [] } = $derived<Partial<Scene>>(typeof of === 'string' ? {} : of);
  const draft = keepDraft(
    () => `scene.${typeof of === 'string' ? of : of.id}`,
    () => ({ ...fieldsOf(typeof of === 'string' ? {} : of), place, zones }),
  );
  const { fields } = draft;

  type Edits = Partial<typeof fields>;
  function submit(edits: Edits, seen: Edits) {
    const { zones, ...rest } = fields;
    if (typeof of === 'string')
      return table.attempt({ type: of, ...rest, ...(zones[0] && { zones }) });
    // JSON has no `undefined` with which to say that there is none.
    const orNull = (some: Edits) => ({
      ...some,
      ...('picture' in edits && { picture: some.picture ?? null }),
      ...('place' in edits && { place: some.place ?? null }),
      ...('zones' in edits && { zones: some.zones?.length ? some.zones : null }),
    });
    return table.attempt({ type: 'editScene', scene: of.id, ...orNull(edits), seen: orNull(seen) });
  }
</script>

<ShowingDialog {...WORDS[typeof of === 'string' ? of : 'editScene']} {draft} {submit} {onclose}>
  {#if !fields.picture}
    <PlacePicker title={fields.title} text={fields.text} bind:value={fields.place} />
  {/if}
  <div class="stack tight">
    <ListField label="Zones, one on each line (optional)" rows={3} bind:values={fields.zones} />
    <p class="small muted">
      Places to stand, such as "The quay" and "The mast". Friends start in the first and foes in the
      last. They change no rule.
    </p>
  </div>
</ShowingDialog>
