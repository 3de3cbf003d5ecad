<!-- Connects to a table, and shows its screen once there is something to show. -->
<script lang="ts">
  import { onMount, type Component, type Snippet } from 'svelte';
  import Brand from '$lib/home/Brand.svelte';
  import DeadEnd from '$lib/home/DeadEnd.svelte';
  import { wearLook } from '$lib/places/look.svelte.ts';
  import { systemNamed } from '$lib/systems/registry.ts';
  import { DEFAULT_SCREENS } from './default-screens.ts';
  import { LiveTable } from './live-table.svelte.ts';
  import StayAwake from '../browser/StayAwake.svelte';
  import ReloadWhenOutdated from '../browser/ReloadWhenOutdated.svelte';

  interface Props {
    campaign: string;
    screenKey?: string;
    Screen: Component<{ table: LiveTable }>;
    /** Shown instead, when the table turns this device away. */
    children: Snippet;
  }
  let { campaign, screenKey, Screen, children }: Props = $props();
  let table = $state.raw<LiveTable>();

  async function loadScreens(system: string) {
    const { screens } = await systemNamed(system).load();
    return { ...DEFAULT_SCREENS, ...screens };
  }

  wearLook(() => (table?.isSeated ? table.campaign.look : undefined));

  onMount(() => {
    const opened = (table = new LiveTable(campaign, loadScreens, screenKey));
    return () => opened.close();
  });
</script>

<svelte:window ononline={() => table?.wake()} />
<svelte:document onvisibilitychange={() => document.hidden || table?.wake()} />

{#if table?.isGone}
  <DeadEnd title="This table is gone">
    Its narrator has deleted it, or it was a practice table, which lasts an hour. If you have never
    been at it, check the address.
  </DeadEnd>
{:else if table?.status === 'unseated'}
  {@render children()}
{:else if table?.isSeated}
  <!-- Everything on the screen depends on who narrates, so it starts afresh when the chair moves. -->
  {#key table.isNarrator}<Screen {table} />{/key}
  <ReloadWhenOutdated {table} />
  <StayAwake />
{:else}
  <main class="narrow-page">
    <Brand />
    <p class="muted" role="status">
      {table?.status === 'stalled' ? `${table.trouble} Trying again…` : 'Opening the table…'}
    </p>
  </main>
{/if}
