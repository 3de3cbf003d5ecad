<script lang="ts">
  import { documentsOf } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import LongList from '$lib/journal/LongList.svelte';
  import Section from '$lib/table/Section.svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import PrepItem from './PrepItem.svelte';
  import SceneDialog from './SceneDialog.svelte';

  const table = useTable();

  async function show(scene: string) {
    if (!(await table.send({ type: 'showScene', scene }))) return;
    table.tab = 'table';
  }
</script>

<div class="stack tight">
  <h2 class="eyebrow">Scenes · only you see these</h2>
  <Section name="prep">
    <LongList items={documentsOf(table.view, 'narrator').scenes} more="Later scenes">
      {#snippet each(scene)}
        <PrepItem title={scene.title} detail={scene.text.replaceAll(/[*_`#>]/g, '')}>
          <Confirm
            label="Discard"
            question="Discard this scene?"
            onconfirm={() => table.send({ type: 'discardScene', scene: scene.id })}
          >
            This cannot be undone.
          </Confirm>
          <Opener opens={SceneDialog} props={{ of: scene }}>Edit</Opener>
          <button class="primary" onclick={() => show(scene.id)}>Show</button>
        </PrepItem>
      {/snippet}
    </LongList>
  </Section>
  <Opener opens={SceneDialog} props={{ of: 'prepareScene' }}>Prepare a scene</Opener>
</div>
