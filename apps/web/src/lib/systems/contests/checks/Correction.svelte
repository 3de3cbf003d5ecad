<!-- The gavel opens a result, or a link of the chain. -->
<script lang="ts" module>
  import type { Chain, Link, Play, Result } from '@riposte/engine/systems/contests';

  export type Linked = { kind: 'link'; id: string; chain: Chain; link: Link; index: number };

  export function linksOf(chain?: Chain | null): Linked[] {
    if (!chain) return [];
    return chain.links.map((link, index) => ({
      kind: 'link',
      id: `${chain.id} ${index}`,
      chain,
      link,
      index,
    }));
  }
  export const ledgerOf = ({ results, contest }: Play) => [...results, ...linksOf(contest?.chain)];
</script>

<script lang="ts">
  import RulingDialog from '../chain/RulingDialog.svelte';
  import RereadDialog from './RereadDialog.svelte';

  let { result, onclose }: { result: Result | Linked; onclose(): void } = $props();
</script>

{#if result.kind === 'link'}<RulingDialog {...result} {onclose} />{:else}<RereadDialog
    {result}
    {onclose}
  />{/if}
