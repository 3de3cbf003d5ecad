<!-- T12 -->
<script lang="ts">
  import { wishOf, type Request } from '@riposte/engine/systems/twin-dice';
  import { untrack } from 'svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Question from '$lib/dock/Question.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import { useTwinDice } from '../table.ts';

  let { prompt, request }: { prompt: string; request: Request<'proposal'> } = $props();
  const table = useTwinDice();
</script>

<Question text={wishOf(request)}>What you accept goes into the journal</Question>
<p class="told" dir="auto"><strong>{request.title}</strong></p>
{#if request.text}<p class="told" dir="auto">{request.text}</p>{/if}
<div class="split">
  <button data-key="x" onclick={() => table.send({ type: 'declineRequest', prompt })}>
    Decline
  </button>
  <Opener data-key="c">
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
  <button
    class="large primary"
    data-key="y"
    onclick={() => table.send({ type: 'acceptProposal', prompt })}
  >
    Accept
  </button>
</div>
