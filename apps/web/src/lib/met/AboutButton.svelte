<!-- On a sheet: the way to what the journal has of them. -->
<script lang="ts">
  import { isPerson, stemOf, type CastMember } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  let { character }: { character: CastMember } = $props();
  const table = useTable();
  const { id, name, role } = $derived(character);
  const people = $derived(
    role === 'foe' || role === 'ally' ? table.campaign.met.filter(isPerson) : undefined,
  );
  const own = $derived(people?.find((one) => one.id === id));
  const shared = $derived(own ? undefined : people?.find((one) => one.name === stemOf(name)));

  async function openOwn() {
    if (own ?? (await table.send({ type: 'singleOut', character: id }))) table.looking = id;
  }
</script>

{#if people && (table.isNarrator || own || shared)}
  <div class="split screen-only">
    {#if shared}
      <button aria-haspopup="dialog" onclick={() => (table.looking = shared.id)}>
        In the journal
      </button>
    {/if}
    {#if own ?? table.isNarrator}
      <button aria-haspopup="dialog" onclick={openOwn}>
        {#if shared}Single them out{:else if table.isNarrator}Description, secret and side{:else}In
          the journal{/if}
      </button>
    {/if}
  </div>
{/if}
