<script lang="ts">
  import type { CastMember, Held } from '@riposte/engine';
  import ItemRow from '$lib/cast/ItemRow.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { factsOf, nameWithCount } from './things.ts';

  let { character, item, isMine }: { character: CastMember; item: Held; isMine: boolean } =
    $props();
  const table = useTable();
  const { GearActions } = table.screens;
</script>

{#snippet edit(onclose: () => void)}
  <Lazy load={() => import('./ThingDialog.svelte')} props={{ character, item, onclose }} />
{/snippet}

<ItemRow
  name={nameWithCount(item)}
  die={item.die}
  text={item.text}
  facts={[item.hidden && 'Hidden', ...factsOf(table, item)]}
  isHidden={item.hidden}
  secret={isMine ? item.secret : undefined}
  edit={isMine ? edit : undefined}
>
  {#if isMine}
    {#if GearActions && !item.hidden}<GearActions {character} {item} />{/if}
    <Opener
      class="small screen-only"
      aria-label="Give {item.name}"
      load={() => import('./GiveDialog.svelte')}
      props={{ character, item }}
    >
      Give
    </Opener>
  {/if}
</ItemRow>
