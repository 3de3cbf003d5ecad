<script lang="ts">
  import { fightOf } from '@riposte/engine';
  import { FormDialog, isolated, keepDraft } from '$lib';
  import { Send, useContests } from '../table.ts';
  import TermsFields from './TermsFields.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useContests();
  const contest = $derived(fightOf(table.play));

  const { kind, title, stakes, pressure, alarm } = $derived(contest);
  const terms = $derived({ kind, title, stakes, pressure, alarm });
  const draft = keepDraft(
    () => `terms.${contest.id}`,
    () => terms,
  );
  const end = (winner: string | null) => ({ type: 'endFight' as const, winner });
</script>

<FormDialog
  title="Change or end the contest"
  action={table.say('Change it, keeping energy')}
  {draft}
  submit={(edits, seen) => table.attempt({ type: 'changeTerms', ...terms, ...edits, seen })}
  {onclose}
>
  <fieldset>
    <legend>End it now</legend>
    <div class="tiles" style:--tile="9.5rem">
      {#each contest.parties.filter(({ out }) => !out) as { id, name } (id)}
        <Send command={end(id)}>Victory for {isolated(name)}</Send>
      {/each}
      <Send command={end(null)}>Nobody prevails</Send>
    </div>
  </fieldset>
  <TermsFields bind:terms={draft.fields} />
</FormDialog>
