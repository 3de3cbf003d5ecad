<script lang="ts">
  import { listed, type Handout } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Picture from '$lib/stage/Picture.svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import LongText from '$lib/forms/LongText.svelte';
  import { isolated } from '$lib/ui/text.ts';

  let { handout }: { handout: Handout } = $props();
  const table = useTable();
  const { id, title, text, picture, to } = $derived(handout);

  async function show() {
    if (await table.send({ type: 'showHandout', handout: id })) table.tab = 'table';
  }
</script>

<article class="card stack tight">
  <h2 dir="auto">{title}</h2>
  <p class="small muted">Handout for {to ? `${isolated(listed(to.names))} alone` : 'everyone'}</p>
  {#if picture}<Picture {picture} alt={title} />{/if}
  {#if text}<LongText {text} />{/if}
  {#if table.isNarrator && !to}
    <button disabled={table.campaign.spotlight?.id === id} onclick={show}>
      {table.campaign.spotlight?.id === id ? 'In the spotlight' : 'Put it in the spotlight'}
    </button>
  {/if}
  {#if table.isNarrator}
    <Confirm
      label="Take it back"
      question="Take this handout back?"
      onconfirm={() => table.send({ type: 'withdrawHandout', handout: id })}
    >
      It leaves the journal of everyone who had it.
    </Confirm>
  {/if}
</article>

<style>
  h2 {
    font-size: 1.15rem;
  }
</style>
