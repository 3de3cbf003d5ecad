<script lang="ts">
  import { page } from '$app/state';
  import Connected from '$lib/table/Connected.svelte';
  import TableScreen from '$lib/table/TableScreen.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
</script>

{#key page.params.campaign}
  <Connected campaign={page.params.campaign ?? ''} Screen={TableScreen}>
    <Lazy load={() => import('$lib/sharing/NoSeat.svelte')} props={{}} />
  </Connected>
{/key}
