<!-- Also where a notification leads once the table has a new address. -->
<script lang="ts">
  import DeadEnd from '$lib/home/DeadEnd.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import ReturnDialog from './ReturnDialog.svelte';
</script>

<DeadEnd title="You have no seat at this table">
  If this device or this address is new, your seat key or account brings your seat back. Without
  one, or if you were removed, open the invite link and ask for it.
  <span>
    <Opener
      class="primary"
      opens={ReturnDialog}
      props={{ onreturn: async () => location.reload() }}
    >
      Use a seat key or account
    </Opener>
  </span>
</DeadEnd>

<style>
  span {
    display: grid;
    margin-top: 1rem;
  }
</style>
