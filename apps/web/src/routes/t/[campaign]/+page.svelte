<script lang="ts">
  import { page } from '$app/state';
  import DeadEnd from '$lib/home/DeadEnd.svelte';
  import Connected from '$lib/table/Connected.svelte';
  import TableScreen from '$lib/table/TableScreen.svelte';
</script>

{#key page.params.campaign}
  <Connected campaign={page.params.campaign ?? ''} Screen={TableScreen}>
    <DeadEnd title="You have no seat at this table">
      If you were removed, or this device was ended or is new, open the invite link and ask for your
      seat back. If you have a seat key or an account, use it on the home page.
    </DeadEnd>
  </Connected>
{/key}
