<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { page } from '$app/state';
  import { api, openTable, trying } from '$lib/api.ts';

  let { system, children, ...button }: HTMLButtonAttributes & { system?: string } = $props();
  let problem = $state<string>();

  async function start() {
    problem = undefined;
    const isAtTable = Boolean(page.params.campaign);
    problem = await trying(async () =>
      openTable((await api().startPractice(system)).campaign, isAtTable),
    );
  }
</script>

<button {...button} onclick={start}>{@render children?.()}</button>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
