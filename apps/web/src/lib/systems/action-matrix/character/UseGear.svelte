<script lang="ts">
  import type { CastMember, Item } from '@riposte/engine';
  import { Send, useMatrix } from '../table.ts';

  let { character, item }: { character: CastMember; item: Item } = $props();
  const table = useMatrix();
</script>

{#if item.uses !== undefined && table.setup.gear}
  <Send
    class="small screen-only"
    aria-label="Use {item.name}"
    disabled={!item.uses}
    command={{ type: 'useGear', character: character.id, item: item.id }}
  >
    Use
  </Send>
{/if}
