<!-- The way back from "Not this round", for as long as there is an action to interrupt with. -->
<script lang="ts">
  import { deciderOf, sitsOut } from '@riposte/engine/systems/contests';
  import { Send, useContests } from '../table.ts';

  const table = useContests();
  const { fight } = $derived(table.play);
</script>

{#if fight && sitsOut(fight, table.seat) && fight.ready.some((id) => deciderOf(table.view, id) === table.seat)}
  <div class="spread small muted settling">
    Sitting this round out
    <Send class="quiet small fixed accent" key="a" command={{ type: 'askMeAgain' }}>
      Ask me again
    </Send>
  </div>
{/if}
