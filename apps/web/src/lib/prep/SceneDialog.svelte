<!-- Starts a scene, prepares one for later, or edits one that was prepared. -->
<script lang="ts">
  import type { Scene } from '@riposte/engine';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import ShowingDialog, { fieldsOf } from './ShowingDialog.svelte';

  let { of, onclose }: { of: Scene | 'startScene' | 'prepareScene'; onclose(): void } = $props();
  const table = useTable();

  const WORDS = {
    startScene: { title: 'Start a scene', action: 'Start the scene' },
    prepareScene: { title: 'Prepare a scene', action: 'Keep it for later' },
    editScene: { title: 'Edit the scene', action: 'Save' },
  };
  const draft = keepDraft(
    () => `scene.${typeof of === 'string' ? of : of.id}`,
    () => fieldsOf(typeof of === 'string' ? {} : of),
  );

  type Edits = Partial<typeof draft.fields>;
  function submit(edits: Edits, seen: Edits) {
    if (typeof of === 'string') return table.attempt({ type: of, ...draft.fields });
    // JSON has no `undefined` with which to say that there is no picture.
    const pictureIn = (some: Edits) => 'picture' in edits && { picture: some.picture ?? null };
    return table.attempt({
      type: 'editScene',
      scene: of.id,
      ...edits,
      ...pictureIn(edits),
      seen: { ...seen, ...pictureIn(seen) },
    });
  }
</script>

<ShowingDialog {...WORDS[typeof of === 'string' ? of : 'editScene']} {draft} {submit} {onclose} />
