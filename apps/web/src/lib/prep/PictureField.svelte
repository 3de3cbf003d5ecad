<script lang="ts">
  import { trying } from '$lib/api.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Picture from '$lib/table/Picture.svelte';
  import FileButton from '$lib/forms/FileButton.svelte';

  /** `uploading` lets the form wait for a picture that is on its way. */
  let {
    picture = $bindable(),
    onupload,
  }: { picture: string | undefined; onupload(uploading: Promise<string | undefined>): void } =
    $props();
  const table = useTable();

  function upload(file: File) {
    const uploading = trying(
      async () => ({ picture } = await table.api.addPicture(table.id, file)),
    );
    onupload(uploading);
    return uploading;
  }
</script>

{#if picture}
  <Picture {picture} alt="The chosen picture" />
  <button type="button" onclick={() => (picture = undefined)}>Remove the picture</button>
{:else}
  <FileButton
    label="Add a picture"
    accept="image/jpeg,image/png,image/webp,image/gif,image/avif"
    onchoose={upload}
  />
{/if}
