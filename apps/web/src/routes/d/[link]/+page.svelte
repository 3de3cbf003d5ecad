<script lang="ts">
  import { page } from '$app/state';
  import type { SeatOffer } from '@riposte/protocol';
  import { onMount } from 'svelte';
  import { api, openTable, trying } from '$lib/api.ts';
  import DeadEnd from '$lib/home/DeadEnd.svelte';
  import Doorway from '$lib/home/Doorway.svelte';
  import Form from '$lib/forms/Form.svelte';

  const token = page.params.link ?? '';
  let offer = $state.raw<SeatOffer>();
  let problem = $state<string>();

  onMount(async () => (problem = await trying(async () => (offer = await api().seatOffer(token)))));
  const take = () => trying(async () => openTable((await api().takeSeat(token)).campaign));
</script>

<svelte:head><title>Your seat · Riposte</title></svelte:head>

{#if problem}
  <DeadEnd title="This link cannot be opened">{problem}</DeadEnd>
{:else}
  <Doorway place="road-dusk">
    {#if offer}
      <h1><bdi>{offer.name}</bdi></h1>
      <p class="muted">
        This brings the seat of <strong><bdi>{offer.seat}</bdi></strong> to this device, with its
        characters, notes and whispers.
        {#if offer.replaces}This device then gives up the seat of <bdi>{offer.replaces}</bdi>.{/if}
      </p>
      <Form draft={null} action="Take my seat" submit={take} />
    {:else}
      <p class="muted">Finding your seat…</p>
    {/if}
  </Doorway>
{/if}
