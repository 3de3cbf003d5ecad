<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { sceneShown, type PreparedScene } from '@riposte/engine/prep';
  import Confirm from '$lib/forms/Confirm.svelte';
  import Backdrop from '$lib/places/Backdrop.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Markdown from '$lib/ui/Markdown.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import Arranging from '../pieces/Arranging.svelte';
  import Encounter from '../pieces/Encounter.svelte';
  import Piece from '../pieces/Piece.svelte';
  import PieceDialog from '../pieces/PieceDialog.svelte';
  import SceneDialog from '../SceneDialog.svelte';
  import NotesDialog from './NotesDialog.svelte';
  import Private from './Private.svelte';
  import { useReading } from './reading.svelte.ts';

  let { scene }: { scene: PreparedScene } = $props();
  const [table, reading] = [useTable(), useReading()];
  const { id, title, notes, zones, introduces, pieces = [] } = $derived(scene);
  const shown = $derived(sceneShown(scene));
  const foes = $derived(
    pieces.filter((one) => one.kind === 'character').filter(({ side }) => side === 'foe'),
  );
  const people = $derived(pieces.filter(({ kind }) => kind === 'character'));
  const things = $derived(pieces.filter(({ kind }) => kind !== 'character'));
  const back = $derived(reading.scenes.find(({ id }) => id === reading.cameFrom));
</script>

<div class="open stack tight" id="prep-{id}" role="group" aria-label={title} tabindex="-1">
  {#if back}
    <button class="quiet back" onclick={() => reading.turnTo({ scene: back.id })}>
      <ArrowLeft size={16} /><span class="clipped">Back to <bdi>{back.title}</bdi></span>
    </button>
  {/if}
  <div class="banner over-art">
    <Backdrop {...shown} />
    <div class="caption spread">
      <h3 class="told" dir="auto">{title}</h3>
      {#if reading.isRunning(scene)}
        <button class="pill" onclick={() => reading.show(scene)}>Show again</button>
      {:else}
        <button class="pill primary" onclick={() => reading.show(scene)}>Show</button>
      {/if}
    </div>
  </div>

  {#if shown.text || zones?.length}
    <div class="card stack tight">
      <p class="small muted">Players read</p>
      {#if shown.text}<div class="read"><Markdown text={shown.text} /></div>{/if}
      {#if zones?.length}
        <ul class="row" aria-label="Zones">
          {#each zones as zone (zone)}<li class="badge" dir="auto">{zone}</li>{/each}
        </ul>
      {/if}
    </div>
  {/if}
  {#if notes}<Private label="For you alone" text={notes} {scene} />{/if}

  {#if foes.length}<Encounter {scene} {foes} />{/if}
  {#each [people, things] as among, list (list)}
    {#each among as piece (piece.id)}<Piece {scene} {piece} {among} />{/each}
  {/each}

  <div class="split">
    <Opener class="small" opens={SceneDialog} props={{ of: scene }}>Edit</Opener>
    <Opener class="small" opens={NotesDialog} props={{ scene }}>Write notes</Opener>
    <Opener class="small" opens={PieceDialog} props={{ scene: id }}>Add to it</Opener>
  </div>
  <Arranging
    what="the scene"
    item={scene}
    among={reading.scenes}
    onmove={(before) => table.send({ type: 'moveScene', scene: id, before })}
  >
    {#if introduces}
      <Confirm
        class="quiet small"
        label="Discard the adventure"
        question="Discard this adventure?"
        onconfirm={() => table.send({ type: 'discardAdventure', scene: id })}
      >
        All its scenes leave your prep, with whatever you added to them. What has been played stays.
      </Confirm>
    {:else}
      <Confirm
        class="quiet small"
        label="Discard"
        question="Discard this scene?"
        onconfirm={() => table.send({ type: 'discardScene', scene: id })}
      >
        This cannot be undone.
      </Confirm>
    {/if}
  </Arranging>
</div>

<style>
  .open {
    margin-block: 0.25rem;
    outline: none;
    scroll-margin-top: 0.75rem;
  }
  .back {
    justify-self: start;
    max-width: 100%;
    padding-inline: 0.4rem;
  }
  .banner {
    display: grid;
    align-content: end;
    min-height: 8rem;
    overflow: hidden;
    border-radius: var(--radius);
  }
  .caption {
    align-items: end;
    padding: 1.5rem 0.6rem 0.6rem 0.75rem;
    background: linear-gradient(transparent, rgb(8 7 10 / 0.78) 1.5rem);
  }
  h3 {
    align-self: center;
    color: #f1ebe0;
    font-size: 1.25rem;
    font-weight: 600;
    line-height: 1.15;
  }
  .pill {
    flex: none;
    padding-inline: 1.1rem;
    border-radius: 2rem;
  }
  .card {
    gap: 0.2rem;
  }
  .read :global(.told) {
    font-size: 1.03rem;
  }
  .row {
    gap: 0.3rem;
    margin-top: 0.25rem;
  }
  .badge {
    max-width: 100%;
  }
</style>
