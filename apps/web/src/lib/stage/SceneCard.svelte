<!-- The current scene, which a system's stage shows between its set pieces. -->
<script lang="ts">
  import Confirm from '$lib/forms/Confirm.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import ShowCard from './ShowCard.svelte';

  const table = useTable();
  const { scene } = $derived(table.campaign);
</script>

{#if scene || table.isNarrator}
  <ShowCard kind="Scene" shown={scene}>
    {#if !scene}
      <p class="muted">
        Set a scene to tell everyone where they are, or get some ready under Prep.
      </p>
    {/if}
    {#if table.isNarrator}
      <div class="row">
        <Opener load={() => import('$lib/prep/SceneDialog.svelte')} props={{ of: 'startScene' }}>
          {scene ? 'Next scene' : 'Start a scene'}
        </Opener>
        <Opener load={() => import('$lib/spotlight/SpotlightDialog.svelte')}>Spotlight</Opener>
        {#if scene}
          <Confirm
            class="quiet"
            label="End scene"
            question="End this scene?"
            onconfirm={() => table.send({ type: 'endScene' })}
          >
            It leaves the table, and stays in the story.
          </Confirm>
        {/if}
      </div>
    {/if}
  </ShowCard>
{/if}
