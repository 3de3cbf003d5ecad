<script lang="ts">
  import { Button, Opener } from '$lib';
  import { useMatrix } from './table.ts';

  const table = useMatrix();
  const fight = {
    title: 'Start a fight',
    hint: 'Each player acts once a round, in any order, and then you do.',
  };
</script>

{#if table.isNarrator}
  <div class="split">
    <Opener large key="c" load={() => import('./checks/CallDialog.svelte')}>Call for a roll</Opener>
    <Opener
      large
      primary
      key="s"
      load={() => import('$lib/fight/StartFightDialog.svelte')}
      props={fight}
    >
      Start a fight
    </Opener>
  </div>
{:else if table.ownCharacters.length}
  {const isAtTable = $derived(table.tab === 'table')}
  <p class={['muted centred', { 'with-sheets': isAtTable }]}>Say what you do, then tap its cell.</p>
  {#if isAtTable}
    <Button large primary class="without-sheets" onclick={() => (table.tab = 'cast')}>
      Try something
    </Button>
  {/if}
{:else if table.isPlayer}
  <p class="muted centred">Pick a character to begin.</p>
{/if}
