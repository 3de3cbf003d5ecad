<!-- On a sheet: the offers that its character has made, and the changes that they have asked for. -->
<script lang="ts">
  import { stashOf, type CastMember } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { isolated } from '$lib/ui/text.ts';
  import { requestInWords } from './requests.ts';
  import { goodsInFull } from './things.ts';

  let { character: sheet }: { character: CastMember } = $props();
  const table = useTable();
  const character = $derived(sheet.id);
  const { offers = [], requests = [] } = $derived(stashOf(table.view, character));
</script>

{#snippet row(whom: string, what: string, onclick: () => unknown)}
  <div class="spread screen-only">
    <p class="small"><span class="muted">Waiting for <bdi>{whom}</bdi>:</span> {isolated(what)}</p>
    <button class="quiet small" {onclick}>Withdraw</button>
  </div>
{/snippet}

{#each offers.filter(({ from }) => from.id === character) as { id, to, gives, wants } (id)}
  {@render row(to.name, `${goodsInFull(table, gives)} for ${goodsInFull(table, wants)}`, () =>
    table.send({ type: 'declineOffer', character, offer: id }),
  )}
{/each}
{#each requests as request (request.id)}
  {@render row('the narrator', requestInWords(table, sheet, request), () =>
    table.send({ type: 'withdrawChange', character, request: request.id }),
  )}
{/each}

<style>
  div {
    padding-block: 0.3rem;
    padding-inline-start: 0.6rem;
    border: 1px dashed var(--control);
    border-radius: var(--radius);
  }
  button {
    flex: none;
  }
</style>
