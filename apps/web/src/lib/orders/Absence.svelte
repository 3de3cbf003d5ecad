<!-- The dock's part in playing by post or looking away: the deadline, plans and standing orders. -->
<script lang="ts">
  import { deadlineOf, isFighting, isOnAutopilot, reactionTo } from '@riposte/engine';
  import { Button, isolated, Opener } from '$lib';
  import { MOVE } from '../dock/queue.svelte.ts';
  import { useTable } from '../table/live-table.svelte.ts';
  import type { Planning } from '../table/screens.ts';
  import OrdersDialog from './OrdersDialog.svelte';
  import Plan from './Plan.svelte';
  import { momentOf } from './times.ts';

  const table = useTable();
  const { loadPlanning, loadOrders } = table.screens;
  let planning = $state.raw<Planning>();
  void loadPlanning?.().then((loaded) => (planning = loaded));
  const { post } = $derived(table.campaign);
  const { decision } = $derived(table);
  $effect(() => table.open('orders'));

  // An iPhone has no `Notification` until it has been told what it needs.
  const mayNotify = isSecureContext && (window.Notification?.permission ?? 'default') === 'default';

  const characterIn = (prompt?: object) => (prompt as { character?: string })?.character ?? '';
  const fighters = $derived(
    table.ownCharacters.filter(
      (one) =>
        isFighting(table.play, one.id) && !table.isOut(one) && !isOnAutopilot(table.view, one.id),
    ),
  );
  const hasTurn = (id: string) =>
    table.decisions.some(
      (asked) => asked.kind === planning?.orders.turn && characterIn(asked) === id,
    );
  const plannable = $derived(
    planning?.isOver?.(table.view) ? [] : fighters.filter(({ id }) => !hasTurn(id)),
  );
  // The turn itself may come, or the fight end, while a plan is being made.
  $effect(() => {
    if (!plannable.some(({ id }) => id === characterIn(table.planning))) table.planning = undefined;
  });
  $effect(() => () => (table.planning = undefined));

  const lapsed = $derived(table.view.documents[table.seat]?.plans?.[characterIn(decision)]?.lapsed);
  const status = $derived.by(() => {
    const deadline = decision ? deadlineOf(table.view, decision) : table.view.clock?.deadline;
    const until = deadline ? `until ${momentOf(deadline)}` : '';
    if (!decision) return until;
    if (!planning || !reactionTo(planning, table.view, decision)) return `your move ${until}`;
    const byOrders = loadOrders && table.isPlayer;
    return `${byOrders ? 'your orders answer' : 'the autopilot answers'} if you do not`;
  });
</script>

{#if table.planning && [table.planning.id, MOVE].includes(table.broughtUp.at(-1) ?? '')}
  <div class="spread small">
    <span class="eyebrow">For your next turn</span>
    <Button class="quiet small fixed" onclick={() => (table.planning = table.draft = undefined)}>
      Cancel
    </Button>
  </div>
{:else}
  {#if post}
    {#if table.awaited.length}
      <p class={['small muted', { centred: !decision }]}>By post{status && ` · ${status}`}</p>
    {/if}
  {:else}
    <div class="spread small">
      <span>Your standing orders answer for you.</span>
      <Button class="small fixed" onclick={() => table.send({ type: 'lookAway', on: false })}>
        I am back
      </Button>
    </div>
  {/if}
  {#if lapsed && decision?.kind === planning?.orders.turn}
    <p class="small" role="status">Your plan fell through. {isolated(lapsed)}</p>
  {/if}
  {#if !decision && !table.draft && fighters.length && table.loadedSections.includes('orders')}
    <div class="ahead settling">
      {#if planning}
        {#each plannable as character (character.id)}<Plan {character} {planning} />{/each}
      {/if}
      {#if loadOrders}<Opener opens={OrdersDialog}>Standing orders</Opener>{/if}
      {#if post && mayNotify}
        <Opener load={() => import('$lib/notices/PushDialog.svelte')}>Notify me</Opener>
      {/if}
    </div>
  {/if}
{/if}

<style>
  .ahead {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  .ahead > :global(*) {
    flex: 1 1 auto;
  }
  .ahead > :global(.spread) {
    flex-basis: 100%;
  }
</style>
