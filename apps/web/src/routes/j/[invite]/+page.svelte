<script lang="ts">
  import { preloadCode } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import type { Invitation } from '@riposte/protocol';
  import { onMount } from 'svelte';
  import { api, openTable, trying } from '$lib/api.ts';
  import Brand from '$lib/home/Brand.svelte';
  import DeadEnd from '$lib/home/DeadEnd.svelte';
  import JoinForm from '$lib/home/JoinForm.svelte';
  import { systemNamed } from '$lib/systems/registry.ts';

  const token = page.params.invite ?? '';
  let invitation = $state.raw<Invitation>();
  let problem = $state<string>();

  onMount(async () => {
    problem = await trying(async () => {
      const found = await api().invitation(token);
      if (found.seated) return await openTable(found.campaign);
      invitation = found;
      // The table and its rules download while the name is typed. If that fails, joining asks again.
      void Promise.allSettled([
        preloadCode(resolve('/t/[campaign]', { campaign: found.campaign })),
        systemNamed(found.system).load(),
      ]);
    });
  });
</script>

<svelte:head><title>You are invited · Riposte</title></svelte:head>

{#if problem}
  <DeadEnd title="This invite cannot be opened">{problem}</DeadEnd>
{:else}
  <main class="narrow-page">
    <Brand />
    {#if invitation}<JoinForm {token} {invitation} />{:else}<p class="muted">
        Finding the table…
      </p>{/if}
  </main>
{/if}
