<!-- T3: the narrator's word on a player's attempt. -->
<script lang="ts">
  import {
    chanceOf,
    pairOf,
    prospectOf,
    suggestedTerms,
    wishOf,
  } from '@riposte/engine/systems/twin-dice';
  import type { Character, Request } from '@riposte/engine/systems/twin-dice';
  import { untrack } from 'svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Question from '$lib/dock/Question.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { percent } from '$lib/ui/text.ts';
  import { useTwinDice } from '../table.ts';
  import TermsFields from './TermsFields.svelte';

  let {
    prompt,
    request,
    character,
  }: { prompt: string; request: Request<'attempt'>; character: Character } = $props();
  const table = useTwinDice();

  const prospect = $derived(request.terms && prospectOf(character, request.terms));
</script>

<Question text={wishOf(request)} />
{#if request.words}<p class="told" dir="auto">{request.words}</p>{/if}
<div class="split">
  <button data-key="x" onclick={() => table.send({ type: 'declineRequest', prompt })}>
    Decline
  </button>
  <button data-key="j" onclick={() => table.send({ type: 'allowAttempt', prompt })}>
    It just works
  </button>
</div>
<div class="split">
  <Opener class={['large', !prospect && 'primary']} data-key="c">
    {prospect ? 'Change…' : 'Choose the dice…'}
    {#snippet dialog(onclose)}
      {let terms = $state(untrack(() => ({ ...(request.terms ?? suggestedTerms(character)) })))}
      <FormDialog
        title="{character.name}'s attempt"
        action="Call for the roll"
        submit={() => table.attempt({ type: 'confirmAttempt', prompt, terms })}
        {onclose}
      >
        <TermsFields {character} mayAddDice bind:terms />
      </FormDialog>
    {/snippet}
  </Opener>
  {#if prospect}
    <button
      class="large primary two-line"
      data-key="y"
      onclick={() => table.send({ type: 'confirmAttempt', prompt })}
    >
      Confirm <small>{pairOf(prospect)} · {percent(chanceOf(prospect))}</small>
    </button>
  {/if}
</div>
