<script lang="ts">
  import Opener from '$lib/ui/Opener.svelte';

  let { label = 'Invite' }: { label?: string } = $props();
</script>

<Opener primary load={() => import('./InviteDialog.svelte')}>{label}</Opener>
