<script lang="ts">
  import type { Harm } from '@riposte/engine/systems/twin-dice';
  import Byline from '../checks/Byline.svelte';
  import { effectOf } from './harm.ts';
  import Scratches from '../character/Scratches.svelte';
  import { useTwinDice } from '../table.ts';

  let { harm }: { harm: Harm } = $props();
  const table = useTwinDice();
</script>

<article class="card stack tight" aria-label="Harm">
  <Byline who={harm.target} text={effectOf(harm)} words={harm.cause}>
    {#if table.isNarrator}
      <button class="quiet" onclick={() => table.send({ type: 'voidHarm', harm: harm.id })}>
        Void
      </button>
    {/if}
  </Byline>
  <Scratches {harm} />
</article>
