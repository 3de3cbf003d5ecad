<!-- A player's idle dock, while the scene has something that they could try to get past. -->
<script lang="ts">
  import { isInScene } from '@riposte/engine';
  import { isDown } from '@riposte/engine/systems/contests';
  import { Face, Opener, TableDialog } from '$lib';
  import IdleHint from '$lib/dock/IdleHint.svelte';
  import { useContests } from '../table.ts';
  import Attempt from './Attempt.svelte';

  /** Any others are a tap on the board away. */
  const MOST = 3;
  const table = useContests();
  const obstacles = $derived(
    table.cast.filter((one) => {
      const { overcome = true, tried = [] } = one.obstacle ?? {};
      const mayTry = table.ownCharacters.some((own) => !isDown(own) && !tried.includes(own.id));
      return !overcome && mayTry && isInScene(table, one);
    }),
  );
</script>

{#if obstacles.length}
  <div class="split settling">
    {#each obstacles.slice(0, MOST) as against (against.id)}
      <Opener>
        <Face who={against} size={1.7} isPassive /><span class="clipped">
          Try <bdi>{against.name}</bdi>
        </span>
        {#snippet dialog(onclose)}
          <TableDialog title={against.name} {onclose}>
            <Attempt {against} ondone={onclose} />
          </TableDialog>
        {/snippet}
      </Opener>
    {/each}
  </div>
{:else}
  <IdleHint />
{/if}
