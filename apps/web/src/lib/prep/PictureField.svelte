<script lang="ts">
  import { trying } from '$lib/api.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Picture from '$lib/stage/Picture.svelte';
  import FileButton from '$lib/forms/FileButton.svelte';
  import { isAnimated } from './animation.ts';

  /** `uploading` lets the form wait for a picture that is on its way. */
  let {
    picture = $bindable(),
    onupload,
  }: { picture: string | undefined; onupload(uploading: Promise<string | undefined>): void } =
    $props();
  const table = useTable();

  let stilled = $state<string>();

  function upload(file: File) {
    const uploading = trying(async () => {
      ({ picture } = await table.api.addPicture(table.id, file));
      if (await isAnimated(file)) stilled = picture;
    });
    onupload(uploading);
    return uploading;
  }
</script>

{#if picture}
  <Picture {picture} alt="The chosen picture" />
  {#if picture === stilled}
    <p class="small accent" role="status">Pictures do not move here, so this is its first frame.</p>
  {/if}
  <button type="button" onclick={() => (picture = undefined)}>Remove the picture</button>
{:else}
  <FileButton
    label="Add a picture"
    accept="image/jpeg,image/png,image/webp,image/gif,image/avif"
    onchoose={upload}
  />
{/if}
