<!-- A character's row in the roster, which opens their sheet. -->
<script lang="ts">
  import type { CastMember } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import TableDialog from '../table/TableDialog.svelte';

  let { character, foe, children }: { character: CastMember; foe: boolean; children: Snippet } =
    $props();
  const { Sheet } = useTable().screens;
</script>

<div class="member">
  <Opener>
    <Avatar name={character.name} {foe} size={2} />
    {@render children()}
    {#snippet dialog(onclose)}
      <TableDialog title={character.name} {onclose}>
        <Sheet character={character as never} />
      </TableDialog>
    {/snippet}
  </Opener>
</div>

<style>
  .member {
    display: grid;
  }
  .member > :global(button) {
    gap: 0.55rem;
    padding: 0.3rem 0.6rem;
    text-align: start;
  }
  .member > :global(button:not(:hover)) {
    background: var(--card);
  }
</style>
