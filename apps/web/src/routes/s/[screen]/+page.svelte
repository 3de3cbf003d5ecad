<script lang="ts">
  import { page } from '$app/state';
  import DeadEnd from '$lib/home/DeadEnd.svelte';
  import Connected from '$lib/table/Connected.svelte';
  import SharedScreen from '$lib/shared-screen/SharedScreen.svelte';

  // Without a key the socket would fall back on the cookie, and show that person's secrets.
  const [campaign = '', key] = (page.params.screen ?? '').split('-');
</script>

<Connected {campaign} screenKey={key || 'missing'} Screen={SharedScreen}>
  <DeadEnd title="This screen's link no longer works">
    The narrator can find the current one under Invite.
  </DeadEnd>
</Connected>
