<!-- The current scene, which a system's stage shows between its set pieces. -->
<script lang="ts">
  import Confirm from '$lib/forms/Confirm.svelte';
  import Markdown from '$lib/ui/Markdown.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import Picture from './Picture.svelte';

  const table = useTable();
  const { scene } = $derived(table.campaign);
</script>

{#if scene || table.isNarrator}
  <div class="card stack">
    {#if scene}
      <div>
        <p class="eyebrow">Scene</p>
        <h2 dir="auto">{scene.title}</h2>
      </div>
      {#if scene.picture}<Picture picture={scene.picture} alt={scene.title} />{/if}
      {#if scene.text}<Markdown text={scene.text} />{/if}
    {:else}
      <p class="muted">
        Set a scene to tell everyone where they are, or get some ready under Prep.
      </p>
    {/if}
    {#if table.isNarrator}
      <div class="row">
        <Opener load={() => import('$lib/prep/SceneDialog.svelte')} props={{ of: 'startScene' }}>
          {scene ? 'Next scene' : 'Start a scene'}
        </Opener>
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
  </div>
{/if}

<style>
  :global(.on-show) .card {
    padding: 1.25rem;
    h2 {
      font-size: 2.4rem;
    }
    :global(.told) {
      font-size: 1.5rem;
    }
  }
</style>
