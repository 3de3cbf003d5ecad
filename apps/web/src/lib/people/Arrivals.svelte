<!-- The narrator's own alerts: those who wait to be let in or handed a seat, and a failing webhook or tunnel. -->
<script lang="ts">
  import { listed } from '@riposte/engine';
  import WebhookAlert from '$lib/notices/WebhookAlert.svelte';
  import TunnelAlert from '$lib/sharing/TunnelAlert.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import { useTable } from '../table/live-table.svelte.ts';

  const table = useTable();
  const { seats } = $derived(table.campaign);
  const claims = $derived(
    Object.values(seats).flatMap(({ id, claims }) =>
      claims ? [{ id, of: claims, name: seats[claims]?.name }] : [],
    ),
  );

  const unclaimed = $derived(
    table.campaign.unclaimed
      .filter((seat) => table.prompts.some((prompt) => prompt.seat === seat))
      .flatMap((seat) => seats[seat]?.name ?? []),
  );
</script>

<TunnelAlert />
{#each table.campaign.asking as { id, name, was } (id)}
  {const answer = (accept: boolean) => table.send({ type: 'answerReturn', seat: id, accept })}
  <div class="alert row settling">
    <p>
      {#if was}
        <strong><bdi>{was}</bdi></strong> asks to come back{was === name
          ? ''
          : ` as ${isolated(name)}`}.
      {:else}
        A device that lost its seat asks for a new one, as <strong><bdi>{name}</bdi></strong>.
      {/if}
    </p>
    <button onclick={() => answer(false)}>Keep out</button>
    <button class="primary" onclick={() => answer(true)}>Let them in</button>
  </div>
{/each}
{#if table.view.clock && unclaimed.length}
  <p class="alert">
    The clock waits until {isolated(listed(unclaimed))} can be here. Send the invite link, or decide for
    them.
  </p>
{/if}
{#each claims as { id, of, name } (id)}
  {const answer = (accept: boolean) => table.send({ type: 'answerSeatClaim', seat: id, accept })}
  <div class="alert row settling">
    <p>
      {#if name}Someone says they are <strong><bdi>{name}</bdi></strong>{table.online.includes(of)
          ? ', who is still connected'
          : ''}.{:else}Someone asks for a seat that is gone.{/if}
    </p>
    <button onclick={() => answer(false)}>Seat as new</button>
    {#if name}<button class="primary" onclick={() => answer(true)}>
        Hand the seat back
      </button>{/if}
  </div>
{/each}
<WebhookAlert />

<style>
  .row p {
    flex: 1 1 12rem;
  }
</style>
