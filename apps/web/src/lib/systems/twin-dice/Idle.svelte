<script lang="ts">
  import { Opener } from '$lib';
  import TryDialog from './checks/TryDialog.svelte';
  import { playable, Send, useTwinDice } from './table.ts';

  const table = useTwinDice();
  const { downtime } = $derived(table.play);
  const [actor] = $derived(playable(table));
</script>

<div class="split">
  {#if table.isNarrator}
    <Opener large key="c" load={() => import('./checks/CallDialog.svelte')}>
      Call for an attempt
    </Opener>
  {:else if actor}
    <Opener large primary={!downtime} key="t" opens={TryDialog} props={{ actor }}>
      Try something
    </Opener>
  {:else if table.isPlayer}
    <p class="muted centred">Make a character to play.</p>
  {/if}
  {#if downtime && actor}
    <Opener large load={() => import('./downtime/ProposalDialog.svelte')} props={{ actor }}>
      Propose
    </Opener>
    <Opener
      large
      primary={table.isPlayer}
      load={() => import('./downtime/ActivityDialog.svelte')}
      props={{ actor }}
    >
      Spend the time
    </Opener>
  {/if}
  {#if table.isNarrator && downtime}
    <Send large primary command={{ type: 'endDowntime' }}>End the downtime</Send>
  {:else if table.isNarrator}
    <Opener large key="d" load={() => import('./downtime/DowntimeDialog.svelte')}>Downtime</Opener>
    <Opener
      large
      primary
      key="s"
      load={() => import('$lib/fight/StartFightDialog.svelte')}
      props={{ title: 'Start a combat' }}
    >
      Start a combat
    </Opener>
  {/if}
</div>
