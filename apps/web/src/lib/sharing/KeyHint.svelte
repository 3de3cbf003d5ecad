<!-- Under a guest's notes, which a lost phone would take with it. -->
<script lang="ts">
  import Opener from '$lib/ui/Opener.svelte';
  import { ownKey } from './own-key.svelte.ts';

  ownKey.look().catch(() => {});
</script>

<!-- Hidden and not removed, since its dialog makes the key. -->
<div hidden={!ownKey.hasNoWayBack}>
  <div class="stack tight">
    <p class="small muted">On a new phone, only a seat key or an account brings these back.</p>
    <Opener load={() => import('./SeatKeyDialog.svelte')}>Keep them with a key</Opener>
  </div>
</div>
