<script lang="ts">
  import Lazy from '$lib/ui/Lazy.svelte';
  import Opener from '$lib/ui/Opener.svelte';

  let { label = 'Invite' }: { label?: string } = $props();
</script>

<Opener class="primary">
  {label}
  {#snippet dialog(onclose)}<Lazy
      load={() => import('./InviteDialog.svelte')}
      props={{ onclose }}
    />{/snippet}
</Opener>
