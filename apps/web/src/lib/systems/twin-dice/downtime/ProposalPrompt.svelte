<script lang="ts">
  import { wishOf } from '@riposte/engine/systems/twin-dice';
  import { untrack } from 'svelte';
  import { FormDialog, Opener, TextField } from '$lib';
  import Proposal from '$lib/dock/Proposal.svelte';
  import { requestOf, useTwinDice, type PromptOf } from '../table.ts';

  let { prompt: asked }: { prompt: PromptOf<'proposal'> } = $props();
  const table = useTwinDice();
  const prompt = $derived(asked.id);
  const { request } = $derived(requestOf(table, asked));
</script>

<Proposal
  question={wishOf(request)}
  hint="What you accept goes into the journal"
  proposed={request}
  ondecline={() => table.send({ type: 'declineRequest', prompt })}
  onaccept={() => table.send({ type: 'acceptProposal', prompt })}
>
  <Opener large key="c">
    Amend…
    {#snippet dialog(onclose)}
      {let amended = $state(untrack(() => ({ title: request.title, text: request.text })))}
      <FormDialog
        title="Amend the proposal"
        action="Make it canon"
        submit={() => table.attempt({ type: 'acceptProposal', prompt, ...amended })}
        {onclose}
      >
        <TextField label="Title" bind:value={amended.title} />
        <TextField label="Details" rows={5} bind:value={amended.text} />
      </FormDialog>
    {/snippet}
  </Opener>
</Proposal>
