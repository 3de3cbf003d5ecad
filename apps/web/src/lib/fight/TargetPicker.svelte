<!-- The second step of a move: the likely targets, the others on request, and a way back. -->
<script lang="ts" generics="Character">
  import { Button } from '$lib';
  import Targets, { type Target } from './Targets.svelte';

  interface Props {
    verb?: string;
    characters: Character[];
    isLikely(character: Character): boolean;
    asTarget(character: Character): Target;
    showsAll?: boolean;
    mayBeNobody: boolean;
    onpick(character?: string): void;
    onback(): void;
  }
  let { characters, isLikely, asTarget, showsAll, mayBeNobody, onback, ...picking }: Props =
    $props();

  const others = $derived(characters.filter((one) => !isLikely(one)));
  const shown = $derived([...characters.filter(isLikely), ...(showsAll ? others : [])]);
</script>

<Targets {...picking} isVerbHidden targets={shown.map(asTarget)} />
<div class="split settling muted">
  <Button key="escape" onclick={onback}>Back</Button>
  {#if others.length && !showsAll}
    <Button onclick={() => (showsAll = true)}>Someone else…</Button>
  {/if}
  {#if mayBeNobody}<Button key="0" onclick={() => picking.onpick()}>No target</Button>{/if}
</div>
