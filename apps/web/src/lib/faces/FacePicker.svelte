<!-- Chooses an emblem and a colour, or a portrait. -->
<script lang="ts">
  import { faceOf, groupsOf, type Face as Look } from '@riposte/engine';
  import { standInFace } from '@riposte/engine/emblems';
  import { WIRE_LIMITS, sizeInWords } from '@riposte/protocol';
  import { FormDialog, keepDraft, Switch } from '$lib';
  import FileButton from '../forms/FileButton.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import Colours from './Colours.svelte';
  import Cropper from './Cropper.svelte';
  import Face, { type Someone } from './Face.svelte';
  import Gallery from './Gallery.svelte';
  import { uprightCopyOf } from './photo.ts';

  interface Props {
    who: Someone;
    /** For someone who is not in the cast. Otherwise the choice is sent to the table. */
    onpick?(face: Look): void;
    onclose(): void;
  }
  let { who, onpick, onclose }: Props = $props();
  const table = useTable();

  const { id = '', name, role } = $derived(who);
  const alike = $derived(
    groupsOf(table.cast.filter((one) => table.mayActFor(one.id))).find(
      ({ members }) => members.length > 1 && members.some((one) => one.id === id),
    ),
  );

  const current = () =>
    faceOf(table.campaign, { id, face: who.face }) ?? standInFace(who, table.view);
  const draft = keepDraft(
    () => `face.${id || name}`,
    () => ({ portrait: undefined, ...current(), isForAll: true }),
  );
  const { fields } = draft;
  const face = $derived({
    emblem: fields.emblem,
    colour: fields.colour,
    ...(fields.portrait && { portrait: fields.portrait }),
  });

  let photo = $state<HTMLCanvasElement>();

  async function open(file: File) {
    if (file.size > WIRE_LIMITS.pictureBytes)
      return `That file is over ${sizeInWords(WIRE_LIMITS.pictureBytes)}.`;
    photo = await uprightCopyOf(file);
    if (!photo) return 'This browser cannot open that file as a picture. Try a JPEG or a PNG.';
  }

  function submit() {
    if (onpick) return void onpick(face);
    const characters = alike && fields.isForAll ? alike.members.map((one) => one.id) : [id];
    return table.attempt({ type: 'chooseFace', characters, face });
  }
</script>

<FormDialog title="Choose a face" action="Use this face" {draft} {submit} {onclose}>
  <div class="one-line">
    <Face who={{ name, role, face }} size={5.5} />
    <div class="grow stack tight">
      <FileButton
        label={face.portrait ? 'Upload another' : 'Upload a portrait'}
        accept="image/*"
        onchoose={open}
      />
      {#if face.portrait}
        <button type="button" onclick={() => (fields.portrait = undefined)}>
          Remove the portrait
        </button>
      {:else}
        <p class="small muted centred">Or pick a colour and an emblem.</p>
      {/if}
    </div>
  </div>
  {#if alike}<Switch label="For all of {alike.name}" bind:on={fields.isForAll} />{/if}
  <Colours bind:colour={fields.colour} />
  <Gallery
    {role}
    colour={fields.colour}
    chosen={face.portrait ? undefined : face.emblem}
    onpick={(emblem) => Object.assign(fields, { emblem, portrait: undefined })}
  />
</FormDialog>
{#if photo}
  <Cropper
    {photo}
    isRound={role === 'player' || role === 'ally'}
    oncrop={(portrait) => (fields.portrait = portrait)}
    onclose={() => (photo = undefined)}
  />
{/if}

<style>
  .one-line {
    gap: 1rem;
  }
</style>
