<script lang="ts">
  import { preloadCode } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import type { ApiError, Invitation } from '@riposte/protocol';
  import { onMount } from 'svelte';
  import { api, openTable, trying } from '$lib/api.ts';
  import DeadEnd from '$lib/home/DeadEnd.svelte';
  import Doorway from '$lib/home/Doorway.svelte';
  import JoinForm from '$lib/home/JoinForm.svelte';
  import { wearLook } from '$lib/places/look.svelte.ts';
  import { systemNamed } from '$lib/systems/registry.ts';

  const token = page.params.invite ?? '';
  let invitation = $state.raw<Invitation>();
  let problem = $state<string>();

  let wasDeclined = $state(false);

  wearLook(() => invitation?.look);

  async function look() {
    const found = await api().invitation(token);
    if (found.seated) return await openTable(found.campaign);
    wasDeclined = (wasDeclined || Boolean(invitation?.asking)) && !found.asking;
    invitation = found;
  }

  onMount(async () => {
    problem = await trying(look);
    if (!invitation) return;
    // The table and its rules download while the name is typed. If that fails, joining asks again.
    void Promise.allSettled([
      preloadCode(resolve('/t/[campaign]', { campaign: invitation.campaign })),
      systemNamed(invitation.system).load(),
    ]);
  });

  // Someone who waits to be let in, or for the table to be unlocked, has no seat and so no socket.
  $effect(() => {
    if (!invitation?.asking && !invitation?.locked) return;
    const timer = setInterval(
      () => look().catch((error: ApiError) => error.status === 404 && (problem = error.message)),
      1500,
    );
    return () => clearInterval(timer);
  });
</script>

<svelte:head><title>You are invited · Riposte</title></svelte:head>

{#if problem}
  <DeadEnd title="This invite cannot be opened">{problem}</DeadEnd>
{:else}
  <Doorway look={invitation?.look}>
    {#if invitation?.asking}
      <h1><bdi>{invitation.name}</bdi></h1>
      <p class="muted" role="status">
        The narrator has been asked. This page opens the table when they let you in.
      </p>
    {:else if invitation}
      {#if wasDeclined}<p class="problem" role="alert">The narrator did not let you in.</p>{/if}
      <JoinForm {token} {invitation} onask={look} />
    {:else}
      <p class="muted">Finding the table…</p>
    {/if}
  </Doorway>
{/if}
