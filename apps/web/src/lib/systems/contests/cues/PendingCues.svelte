<!-- The narrator's orders that have yet to be followed. -->
<script lang="ts">
  import { listed } from '@riposte/engine';
  import { cuesIn } from '@riposte/engine/systems/contests';
  import { isolated } from '$lib';
  import { Send, sheetsOf, useContests } from '../table.ts';

  const table = useContests();
  const { fight } = $derived(table.play);
  const cued = $derived(
    sheetsOf(table.play, Object.keys(fight ? cuesIn(fight, table.view.secrets.narrator) : {})),
  );
</script>

{#if cued.length}
  <div class="spread small muted settling">
    Still to follow your order: {isolated(listed(cued.map(({ name }) => name)))}
    <Send class="quiet small fixed accent" key="b" command={{ type: 'dropCues' }}>
      Take it back
    </Send>
  </div>
{/if}
