<script lang="ts">
  import type { Contest, Terms } from '@riposte/engine/systems/contests';
  import { untrack } from 'svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { useContests } from '../table.ts';
  import TermsFields from './TermsFields.svelte';

  let { contest, onclose }: { contest: Contest; onclose(): void } = $props();
  const table = useContests();

  const { kind, title, stakes, pressure } = untrack(() => contest);
  let terms = $state<Terms>({ kind, title, stakes, pressure });
  const end = (winner: string | null) => table.send({ type: 'endContest', winner });
</script>

<FormDialog
  title="Change or end the contest"
  action="Change it, keeping energy"
  submit={() => table.attempt({ type: 'changeTerms', ...terms })}
  {onclose}
>
  <fieldset>
    <legend>End it now</legend>
    <div class="tiles">
      {#each contest.parties as { id, name } (id)}<button type="button" onclick={() => end(id)}>
          <span>Victory for <bdi>{name}</bdi></span>
        </button>{/each}
      <button type="button" onclick={() => end(null)}>Nobody prevails</button>
    </div>
  </fieldset>
  <TermsFields bind:terms />
</FormDialog>

<style>
  .tiles {
    --tile: 9.5rem;
  }
</style>
