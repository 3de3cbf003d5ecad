<script lang="ts">
  import Lazy from '$lib/ui/Lazy.svelte';
  import Opener from '$lib/ui/Opener.svelte';
</script>

<Opener class="primary">
  Invite
  {#snippet dialog(onclose)}<Lazy
      load={() => import('./InviteDialog.svelte')}
      props={{ onclose }}
    />{/snippet}
</Opener>
