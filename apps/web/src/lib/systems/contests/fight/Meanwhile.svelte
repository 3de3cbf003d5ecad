<!-- A latecomer's way into the contest, when none of their characters is in it. -->
<script lang="ts">
  import { Lazy } from '$lib';
  import { later } from '../later.ts';
  import { useContests } from '../table.ts';

  const table = useContests();
  const JoinContest = later('JoinContest');
  const [SittingOut, PendingCues] = [later('SittingOut'), later('PendingCues')];
  const own = $derived(table.ownCharacters);
  const isOut = $derived(own.every(({ id }) => table.play.fight?.fighters[id]?.withdrawn ?? true));

  // The bots answer within seconds, and a newcomer would take the button for their move.
  const PATIENCE_MS = 5000;
  const waitingFor = $derived(table.campaign.practice && table.awaited[0]?.id);
  let isStuck = $state(false);
  $effect(() => {
    isStuck = false;
    if (!waitingFor) return;
    const timer = setTimeout(() => (isStuck = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if table.play.fight?.sittingOut}<SittingOut />{/if}
{#if table.isNarrator}<PendingCues />{/if}
{#if isStuck}<div class="lent">
    <Lazy load={() => import('$lib/dock/MoveOn.svelte')} props={{}} />
  </div>{/if}
{#if isOut && own[0]}<div class="settling stack tight">
    {#each own as character (character.id)}<JoinContest
        {character}
        isNamed={own.length > 1}
      />{/each}
  </div>{/if}

<style>
  .lent {
    justify-self: center;
  }
  .lent > :global(button) {
    width: 8rem;
    border: 1px solid var(--control);
    background: none;
    font-size: 0.82rem;
  }
</style>
