<!-- A hint for whatever is in front of the visitor. After the second round they are on their own. -->
<script lang="ts">
  import { liveChain, type Contest } from '@riposte/engine/systems/contests';
  import { useContests } from './table.ts';

  const table = useContests();
  const { contest } = $derived(table.play);

  function hintFor(contest: Contest): string | undefined {
    if (contest.outcome)
      return 'That is the whole game. At a real table, your friends and a narrator take the place of the bots.';
    if (contest.round > 2) return;
    const links = liveChain(contest)?.links.length ?? 0;
    switch (table.decision?.kind) {
      case 'window':
        return contest.round === 1
          ? 'Any action can be stopped. Tap Interrupt to spend your turn on stopping this one.'
          : 'Interrupt, or let it happen and keep your turn for an attack of your own.';
      case 'claim':
        return 'Say how. A dodge only foils them. An attack foils them and wounds them too.';
      case 'bid':
        return 'The dice are out. Secretly add energy to yours, while they do the same. A side with none left loses.';
      case 'turn':
        return 'Your turn. Pick an action and a target. Anyone with a turn left can cut in.';
    }
    if (contest.chain?.contests.some(({ winner }) => winner) && contest.step.kind !== 'window')
      return 'Both bids turn over together. The higher total acts, and the other is foiled.';
    if (links > 1)
      return 'An interruption can be interrupted too. That makes a chain, settled from its newest link back.';
    return 'You are Wren. With Bram, a bot, you face two smugglers. Watch for your chance to cut in.';
  }
  const hint = $derived(contest && hintFor(contest));
</script>

{#if hint}<p class="small">{hint}</p>{/if}

<style>
  p {
    display: grid;
    align-items: center;
    min-height: 3.1rem;
    padding: 0.35rem 0.75rem;
    background: var(--friend-ground);
    color: var(--friend);
    text-align: center;
  }
</style>
