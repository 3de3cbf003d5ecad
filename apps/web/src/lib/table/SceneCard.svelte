<!-- The current scene, which a system's stage shows between its set pieces. -->
<script lang="ts">
  import Opener from '$lib/ui/Opener.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import FormDialog from './FormDialog.svelte';
  import { useTable } from './live-table.svelte.ts';

  const table = useTable();
  const { scene } = $derived(table.campaign);
  let draft = $state({ title: '', text: '' });

  async function start() {
    const problem = await table.attempt({ type: 'startScene', ...draft });
    if (!problem) draft = { title: '', text: '' };
    return problem;
  }
</script>

{#if scene || table.isNarrator}
  <div class="card stack">
    {#if scene}
      <div>
        <p class="eyebrow">Scene</p>
        <h2 dir="auto">{scene.title}</h2>
      </div>
      {#if scene.text}<p class="told" dir="auto">{scene.text}</p>{/if}
    {:else}
      <p class="muted">Set a scene to tell everyone where they are.</p>
    {/if}
    {#if table.isNarrator}
      <div class="row">
        <Opener>
          {scene ? 'Next scene' : 'Start a scene'}
          {#snippet dialog(onclose)}
            <FormDialog title="Start a scene" action="Start the scene" submit={start} {onclose}>
              <TextField
                label="Title"
                placeholder="The docks at midnight"
                focused
                bind:value={draft.title}
              />
              <TextField label="What the players see (optional)" rows={4} bind:value={draft.text} />
            </FormDialog>
          {/snippet}
        </Opener>
        {#if scene}<button class="quiet" onclick={() => table.send({ type: 'endScene' })}>
            End scene
          </button>{/if}
      </div>
    {/if}
  </div>
{/if}
