<script lang="ts">
  import { wishOf } from '@riposte/engine/systems/twin-dice';
  import { FormDialog, keepDraft, Opener, TextField } from '$lib';
  import Proposal from '$lib/dock/Proposal.svelte';
  import { requestOf, useTwinDice, type PromptOf } from '../table.ts';

  let { prompt: asked }: { prompt: PromptOf<'proposal'> } = $props();
  const table = useTwinDice();
  const prompt = $derived(asked.id);
  const { request } = $derived(requestOf(table, asked));
</script>

<Proposal
  question={wishOf(table.setup, request)}
  hint="What you accept goes into the journal"
  proposed={request}
  ondecline={() => table.send({ type: 'declineRequest', prompt })}
  onaccept={() => table.send({ type: 'acceptProposal', prompt })}
>
  <Opener large key="c">
    Amend…
    {#snippet dialog(onclose)}
      {const draft = keepDraft(
        () => `amend.${request.id}`,
        () => ({
          title: request.title,
          text: request.text,
        }),
      )}
      <FormDialog
        title="Amend the proposal"
        action="Make it canon"
        {draft}
        submit={(edits) => table.attempt({ type: 'acceptProposal', prompt, ...edits })}
        {onclose}
      >
        <TextField label="Title" bind:value={draft.fields.title} />
        <TextField label="Details" rows={5} bind:value={draft.fields.text} />
      </FormDialog>
    {/snippet}
  </Opener>
</Proposal>
