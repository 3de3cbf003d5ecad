<!-- Every die that one side rolled, with the highest of each pool lifted. -->
<script lang="ts">
  import type { RolledSide } from '@riposte/engine/systems/action-matrix';
  import type { ComponentProps } from 'svelte';
  import { Die } from '$lib';

  let {
    side,
    tone,
    size,
  }: { side: RolledSide; size: number } & Pick<ComponentProps<typeof Die>, 'tone'> = $props();
  const highest = $derived(side.faces.map((faces) => Math.max(...faces)));
  const counted = $derived(highest.indexOf(side.score));
</script>

<div class="row pools">
  {#each side.faces as faces, pool (pool)}
    <div class="row" role="group" aria-label="Pool {pool + 1}">
      {#each faces as face, index (index)}
        {const isLifted = $derived(index === faces.indexOf(highest[pool] ?? 0))}
        <span class={{ lifted: isLifted }}>
          <Die
            sides={side.pool[index] ?? 0}
            {face}
            size={isLifted ? size * 1.3 : size}
            tone={isLifted && pool === counted ? tone : 'muted'}
          />
        </span>
      {/each}
      {#if side.faces.length > 1}
        <span class="note small muted">
          {pool === counted ? (side.disadvantage ? 'lower: counts' : 'counts') : 'set aside'}
        </span>
      {/if}
    </div>
  {/each}
</div>

<style>
  .row {
    gap: 0.2rem;
    align-items: end;
  }
  .pools {
    column-gap: 1.25rem;
  }
  .lifted {
    margin-bottom: 0.4rem;
    animation: lift 350ms ease-out;
  }
  .note {
    margin-left: 0.3rem;
  }
  @keyframes lift {
    from {
      translate: 0 0.5rem;
      scale: 0.75;
    }
  }
</style>
