<!--
  Fills its positioned parent, which has the class `over-art`, behind everything in it.
  Give it a whole scene, as `<Backdrop {...scene} />`: with no place or picture, its words choose one.
-->
<script lang="ts">
  import { useTable } from '../table/live-table.svelte.ts';
  import Scenery from './Scenery.svelte';

  let {
    place,
    picture,
    title,
    text,
  }: { place?: string; picture?: string; title?: string; text?: string } = $props();
  const table = useTable();
</script>

<Scenery
  look={table.campaign.look}
  {place}
  {title}
  {text}
  upload={picture && table.api.pictureAddress(table.id, picture)}
/>
