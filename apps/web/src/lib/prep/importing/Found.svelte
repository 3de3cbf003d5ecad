<!-- One scene of a preview, with every word of it that players can come to read. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import type { AdventureScene } from '@riposte/protocol';
  import Face from '$lib/faces/Face.svelte';
  import LongText from '$lib/forms/LongText.svelte';
  import Markdown from '$lib/ui/Markdown.svelte';
  import { counted, joined } from '$lib/ui/text.ts';
  import { faceFor, nameOf } from '../pieces/people.ts';

  let { scene, showsChange }: { scene: AdventureScene; showsChange: boolean } = $props();
  const {
    title,
    read,
    notes,
    backdrop,
    zones,
    characters,
    factions,
    handouts,
    items,
    pictures,
    clocks,
    tables,
    change,
  } = $derived(scene);

  const things = $derived([
    ...factions.map(({ name, about, hidden }) => ({
      title: name,
      text: about,
      picture: '',
      what: hidden ? 'Hidden faction' : 'Faction',
    })),
    ...handouts.map((one) => ({ ...one, what: 'Handout' })),
    ...items.map(({ name, about, picture }) => ({
      title: name,
      text: about,
      picture,
      what: 'Item',
    })),
    ...clocks.map(({ title, segments }) => ({
      title,
      text: '',
      picture: '',
      what: `Clock of ${segments}`,
    })),
  ]);
  const some = (count: number, noun: string) => count > 0 && counted(count, noun);
  const words = $derived(notes.match(/\S+/g)?.length);
  const alone = $derived(
    joined(
      [
        words && `${counted(words, 'word')} of notes`,
        some(
          [...characters, ...factions, ...items].filter(({ secret }) => secret).length,
          'secret',
        ),
        some(tables.length, 'table'),
        some(pictures.length, 'picture'),
      ],
      ', ',
    ),
  );
</script>

<div class="found stack tight" role="group" aria-label={title}>
  <div class="spread">
    <h3 class="told" dir="auto">{title}</h3>
    {#if showsChange && change}<span class="badge">
        {change === 'same' ? 'Unchanged' : capitalised(change)}
      </span>{/if}
  </div>
  {#if read}<div class="read"><Markdown text={read} /></div>
  {:else}<p class="small muted">Nothing is quoted, so players read only the title.</p>{/if}
  {#if backdrop}<p class="small">
      <span class="muted">Backdrop:</span> <bdi>{backdrop.replace(/.*\//, '')}</bdi>
    </p>{/if}
  {#if zones.length}<p class="small">
      <span class="muted">Zones:</span> <bdi>{zones.join(' · ')}</bdi>
    </p>{/if}
  {#each characters as person, index (index)}
    <div class="one-line">
      <Face who={faceFor(person)} size={1.9} />
      <p class="small">
        <strong><bdi>{nameOf(person)}</bdi></strong>
        {#if person.faction}<span class="muted">(<bdi>{person.faction}</bdi>)</span>{/if}
        <bdi>{person.about}</bdi>
      </p>
    </div>
  {/each}
  {#each things as { title, text, picture, what }, index (index)}
    <p class="small">
      <span class="muted">{what}:</span>
      <strong><bdi>{title}</bdi></strong>{#if picture}, with <bdi>
          {picture.replace(/.*\//, '')}
        </bdi>{/if}
    </p>
    {#if text}<div class="read"><LongText {text} /></div>{/if}
  {/each}
  {#if alone}<p class="alone small">For you alone: {alone}</p>{/if}
</div>

<style>
  .found {
    padding-top: 0.75rem;
    border-top: 1px solid var(--control);
  }
  h3 {
    font-size: 1.2rem;
    font-weight: 600;
  }
  .read {
    padding-inline-start: 0.6rem;
    border-inline-start: 2px solid var(--decision-text);
  }
  .read :global(.told) {
    font-size: 1.03rem;
  }
  .alone {
    padding: 0.35rem 0.6rem;
    border-radius: 0.5rem;
    background: var(--friend-ground);
  }
</style>
