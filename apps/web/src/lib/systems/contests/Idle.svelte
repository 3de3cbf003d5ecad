<script lang="ts">
  import { resolve } from '$app/paths';
  import PracticeButton from '$lib/home/PracticeButton.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import CheckButton from './checks/CheckButton.svelte';
  import ContestDialog from './fight/ContestDialog.svelte';
  import { useContests } from './table.ts';

  const table = useContests();
</script>

{#if table.isNarrator}
  <div class="split">
    <CheckButton class="large" />
    <Opener class="large primary" data-key="s">
      Start a contest
      {#snippet dialog(onclose)}<ContestDialog {onclose} />{/snippet}
    </Opener>
  </div>
{:else if table.campaign.practice}
  <div class="split">
    <PracticeButton class="large">Fight again</PracticeButton>
    <a class="button primary" href={resolve('/')}>Host a table</a>
  </div>
{:else}
  <p class="muted">
    {table.ownCharacters.length ? 'Tell the narrator what you do.' : 'Pick a character to begin.'}
  </p>
{/if}

<style>
  p {
    padding: 0.3rem 0;
    font-size: 0.94rem;
    text-align: center;
  }
  .split > :global(button) {
    padding-inline: 0.4rem;
  }
</style>
