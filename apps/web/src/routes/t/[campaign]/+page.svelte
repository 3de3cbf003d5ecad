<script lang="ts">
  import { page } from '$app/state';
  import DeadEnd from '$lib/home/DeadEnd.svelte';
  import Connected from '$lib/table/Connected.svelte';
  import TableScreen from '$lib/table/TableScreen.svelte';
</script>

{#key page.params.campaign}
  <Connected campaign={page.params.campaign ?? ''} Screen={TableScreen}>
    <DeadEnd title="You have no seat at this table">
      Ask your narrator for the invite link. If you have played here before, it lets you ask for
      your seat back. If you have an account, sign in on the home page. A practice table is cleared
      away after an hour.
    </DeadEnd>
  </Connected>
{/key}
