<script lang="ts">
  import type { Harm } from '@riposte/engine/systems/twin-dice';
  import { Byline } from '$lib';
  import Scratches from '../character/Scratches.svelte';
  import { Send, useTwinDice } from '../table.ts';
  import { effectOf } from './harm.ts';

  let { harm }: { harm: Harm } = $props();
  const table = useTwinDice();
</script>

<article class="card stack tight" aria-label="Harm">
  <Byline who={harm.target} text={effectOf(harm)} words={harm.cause}>
    {#if table.isNarrator}
      <Send class="quiet" command={{ type: 'voidHarm', harm: harm.id }}>Void</Send>
    {/if}
  </Byline>
  <Scratches {harm} />
</article>
