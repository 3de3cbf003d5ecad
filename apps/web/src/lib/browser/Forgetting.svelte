<!-- Keeps this tab from holding on to what was private to someone who has left in another, or on a later page. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { dropForgotten, hasSignedOutElsewhere } from './remembered.svelte.ts';

  onMount(dropForgotten);

  function catchUp() {
    dropForgotten();
    if (!hasSignedOutElsewhere()) return;
    // A page that comes back from the browser's cache shows all that it showed before.
    document.body.hidden = true;
    location.reload();
  }
</script>

<svelte:window onstorage={catchUp} onpageshow={({ persisted }) => persisted && catchUp()} />
