<script lang="ts">
  import { listed } from '@riposte/engine';
  import { isolated } from '$lib/ui/text.ts';
  import { useTable } from './live-table.svelte.ts';

  const table = useTable();
  const { seats, paused } = $derived(table.campaign);
  const hint = $derived(
    table.campaign.practice && table.screens.practiceHint?.(table.view, table.seat, table.decision),
  );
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

  let faultsSeen = $state(0);

  // A blink of the connection is not worth a banner.
  let isCutOff = $state(false);
  $effect(() => {
    isCutOff = false;
    if (table.status === 'live') return;
    const timer = setTimeout(() => (isCutOff = true), 700);
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  {#if isCutOff}
    <p class="alert trouble">
      {table.status === 'stalled' ? `${table.trouble} Trying again…` : 'Reconnecting…'}
      {table.unanswered.length ? 'Your move will be sent when it is back.' : ''}
    </p>
  {/if}
  {#if table.dice.faults.length > faultsSeen}
    <div class="alert trouble spread">
      <p><strong>The dice failed this device's check.</strong> {table.dice.faults.at(-1)}</p>
      <button onclick={() => (faultsSeen = table.dice.faults.length)}>Dismiss</button>
    </div>
  {/if}
  {#if table.reloadNow}
    <div class="alert spread">
      <p>Riposte has been updated. This page reloads when you finish.</p>
      <button onclick={table.reloadNow}>Reload now</button>
    </div>
  {/if}
  {#if paused}
    <div class="alert spread">
      <p>
        <strong>The table is paused.</strong> Someone asked for a moment, and nobody needs to say why.
      </p>
      {#if table.isNarrator || table.campaign.practice}<button
          class="primary"
          onclick={() => table.send({ type: 'resume' })}
        >
          Resume
        </button>{/if}
    </div>
  {:else if hint}
    <p class="hint small">{hint}</p>
  {/if}
  {#if table.isNarrator}
    {#each table.campaign.asking as { id, name, was } (id)}
      {const answer = (accept: boolean) => table.send({ type: 'answerReturn', seat: id, accept })}
      <div class="alert row">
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
        The clock waits until {isolated(listed(unclaimed))} can be here. Send the invite link, or decide
        for them.
      </p>
    {/if}
  {/if}
  {#each claims as { id, of, name } (id)}
    {const answer = (accept: boolean) => table.send({ type: 'answerSeatClaim', seat: id, accept })}
    {#if table.isNarrator}
      <div class="alert row">
        <p>
          {#if name}Someone says they are <strong><bdi>{name}</bdi></strong>{table.online.includes(
              of,
            )
              ? ', who is still connected'
              : ''}.{:else}Someone asks for a seat that is gone.{/if}
        </p>
        <button onclick={() => answer(false)}>Seat as new</button>
        {#if name}<button class="primary" onclick={() => answer(true)}>
            Hand the seat back
          </button>{/if}
      </div>
    {:else if id === table.seat}
      <p class="alert">Waiting for the narrator to hand you your seat back.</p>
    {/if}
  {/each}
</div>

<style>
  .alert {
    padding: 0.5rem 0.75rem;
    border-bottom: 1px solid var(--line);
    background: var(--friend-ground);
    font-size: 0.9rem;
  }
  .hint {
    display: grid;
    align-items: center;
    min-height: 3.1rem;
    padding: 0.35rem 0.75rem;
    background: var(--friend-ground);
    color: var(--friend);
    text-align: center;
  }
  .trouble {
    background: var(--foe-ground);
  }
  .row p {
    flex: 1 1 12rem;
  }
  button {
    flex: none;
  }
</style>
