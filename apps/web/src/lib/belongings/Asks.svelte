<!-- Among the table's alerts: the offers and requests that this person can answer. Play goes on meanwhile. -->
<script lang="ts">
  import { stashOf } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { requestInWords } from './requests.ts';
  import { goodsInFull } from './things.ts';

  const table = useTable();

  const offers = $derived(
    table.cast
      .filter(({ id }) => table.runs(id))
      .flatMap(({ id }) => stashOf(table.view, id).offers?.filter(({ to }) => to.id === id) ?? [])
      .map(({ id, from, to, gives, wants }) => ({
        id,
        who: from.name,
        what: `offers ${table.ownCharacters.length === 1 ? 'you' : to.name} ${goodsInFull(table, gives)} for ${goodsInFull(table, wants)}.`,
        about: gives.items.flatMap(({ text }) => text || []),
        yes: 'Accept',
        answer: (isYes: boolean) =>
          table.send({ type: isYes ? 'acceptOffer' : 'declineOffer', character: to.id, offer: id }),
      })),
  );
  const requests = $derived(
    (table.isNarrator ? table.cast : []).flatMap((sheet) =>
      (stashOf(table.view, sheet.id).requests ?? []).map((request) => ({
        id: request.id,
        who: sheet.name,
        what: `asks for a change: ${requestInWords(table, sheet, request)}.`,
        about: request.item?.text ? [request.item.text] : [],
        yes: 'Allow',
        answer: (allow: boolean) =>
          table.send({ type: 'answerChange', character: sheet.id, request: request.id, allow }),
      })),
    ),
  );
  // One at a time, the oldest first, so that they never crowd out the table.
  const all = $derived(
    [...offers, ...requests].toSorted((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true })),
  );
  let skipped = $state(0);
  const ask = $derived(all[skipped % all.length]);
</script>

{#if ask}
  {#key ask.id}
    <div class="alert row settling">
      <div class="words">
        <p><strong><bdi>{ask.who}</bdi></strong> <bdi>{ask.what}</bdi></p>
        {#each ask.about as text, index (index)}<p class="small muted" dir="auto">{text}</p>{/each}
      </div>
      <div class="one-line">
        {#if all.length > 1}
          <button class="quiet small" onclick={() => skipped++}>{all.length - 1} more</button>
        {/if}
        <button onclick={() => ask.answer(false)}>Decline</button>
        <button class="primary" onclick={() => ask.answer(true)}>{ask.yes}</button>
      </div>
    </div>
  {/key}
{/if}

<style>
  .row {
    justify-content: end;
  }
  .words {
    flex: 1 1 14rem;
    max-height: 20vh;
    overflow-y: auto;
  }
</style>
