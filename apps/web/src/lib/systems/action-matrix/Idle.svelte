<script lang="ts">
  import Opener from '$lib/ui/Opener.svelte';
  import CallDialog from './checks/CallDialog.svelte';
  import FightDialog from './fight/FightDialog.svelte';
  import { useMatrix } from './table.ts';

  const table = useMatrix();
</script>

{#if table.isNarrator}
  <div class="split">
    <Opener class="large two-line" data-key="c">
      Call for a roll{#snippet dialog(onclose)}<CallDialog {onclose} />{/snippet}
    </Opener>
    <Opener class="large two-line primary" data-key="s">
      Start a fight{#snippet dialog(onclose)}<FightDialog {onclose} />{/snippet}
    </Opener>
  </div>
{:else if table.ownCharacters.length}
  <p class="muted">Say what you do, then tap its cell.</p>
  {#if table.tab === 'table'}<button class="primary large" onclick={() => (table.tab = 'cast')}>
      Try something
    </button>{/if}
{:else if table.isPlayer}
  <p class="muted">Pick a character to begin.</p>
{/if}

<style>
  p {
    font-size: 0.94rem;
    text-align: center;
  }
  @media (width < 48rem) or (height < 30rem) {
    p:has(+ button) {
      display: none;
    }
  }
  @media (width >= 48rem) and (height >= 30rem) {
    button {
      display: none;
    }
  }
</style>
