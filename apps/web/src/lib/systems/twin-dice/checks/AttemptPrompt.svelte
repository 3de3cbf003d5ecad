<!-- The narrator's word on a player's attempt. -->
<script lang="ts">
  import { prospectOf, suggestedTerms, wishOf } from '@riposte/engine/systems/twin-dice';
  import { FormDialog, keepDraft, Opener, Question } from '$lib';
  import { requestOf, Send, summaryOf, useTwinDice, type PromptOf } from '../table.ts';
  import TermsFields from './TermsFields.svelte';

  let { prompt: asked }: { prompt: PromptOf<'attempt'> } = $props();
  const table = useTwinDice();
  const prompt = $derived(asked.id);
  const { request, character } = $derived(requestOf(table, asked));

  const prospect = $derived(
    !character.shown && request.terms && prospectOf(character, request.terms),
  );
</script>

<Question text={wishOf(table.setup, request)} />
{#if request.words}<p class="told" dir="auto">{request.words}</p>{/if}
<div class="split">
  <Send key="x" command={{ type: 'declineRequest', prompt }}>Decline</Send>
  <Send key="j" command={{ type: 'allowAttempt', prompt }}>It just works</Send>
</div>
<div class="split">
  <Opener large primary={!prospect} key="c">
    {prospect ? 'Change…' : 'Choose the dice…'}
    {#snippet dialog(onclose)}
      {const draft = keepDraft(
        () => `attempt.${request.id}`,
        () => request.terms ?? suggestedTerms(character),
      )}
      <FormDialog
        title="{character.name}'s attempt"
        action="Call for the roll"
        {draft}
        submit={() => table.attempt({ type: 'confirmAttempt', prompt, terms: draft.fields })}
        {onclose}
      >
        <TermsFields {character} mayAddDice bind:terms={draft.fields} />
      </FormDialog>
    {/snippet}
  </Opener>
  {#if prospect}
    <Send
      large
      primary
      key="y"
      hint={summaryOf(table.setup, prospect)}
      command={{ type: 'confirmAttempt', prompt }}
    >
      Confirm
    </Send>
  {/if}
</div>
