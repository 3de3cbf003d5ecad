<!-- Voids a result, puts it back, or reads its dice again. A system adds only its ruling's fields. -->
<script lang="ts" generics="Ruling extends object">
  import type { Command, Shapes } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import { Button, FormDialog, Opener } from '$lib';
  import type { Draft, Submit } from '$lib/forms/draft.svelte.ts';
  import { tableOf } from '../table/live-table.svelte.ts';
  import type { Correcting } from './correcting.ts';
  import FacesDialog from './FacesDialog.svelte';
  import LedgerLine from './LedgerLine.svelte';

  interface Props extends Correcting {
    title?: string;
    /** The label of the button that sends the ruling. */
    action?: string;
    /** Sends the ruling. Without it the result can only be voided. */
    submit?: Submit<Ruling>;
    draft?: Draft<Ruling>;
    voidLabel?: string;
    /** Another way to take it back. */
    alternative?: { label: string; hint: string; command: Command };
    children?: Snippet;
  }
  let {
    result,
    title = 'Correct the result',
    action = 'Read it again',
    submit,
    draft,
    voidLabel = 'Void it',
    alternative,
    onclose,
    children,
  }: Props = $props();
  const table = tableOf<Shapes, Command>()();

  const voiding = $derived({ type: 'voidResult', result: result.id });
  const restoring = $derived({ type: 'rereadResult', result: result.id });
  const form = $derived.by(() => {
    if (result.void) return { action: 'Put it back', submit: () => table.attempt(restoring) };
    return submit
      ? { action, submit }
      : { action: voidLabel, submit: () => table.attempt(voiding) };
  });

  const throws = $derived(result.void ? [] : (table.screens.view.throwsIn?.(result) ?? []));

  let problem = $state<string>();
  async function takeBack(command: Command) {
    problem = await table.attempt(command);
    if (problem) return;
    onclose();
    await draft?.discard();
  }
</script>

<FormDialog {title} draft={(!result.void && draft) || null} {...form} {onclose}>
  <div class="card"><LedgerLine {result} /></div>
  {#each throws as thrown, index (index)}
    {#if thrown.entered}
      <Opener
        opens={FacesDialog}
        props={{ result: result.id, index, thrown, ondone: onclose }}
        hint="Entered as {thrown.faces.join(', ')}"
      >
        Correct {thrown.name}'s dice
      </Opener>
    {/if}
  {/each}
  {#if result.void}
    <p class="muted">Putting it back restores what it did and what it cost. Nothing is rolled.</p>
  {:else if !submit}
    <p class="muted">Voiding it takes back what it did. You can put it back afterwards.</p>
  {:else}
    <div class="split">
      {#if alternative}
        {const { label, hint, command } = $derived(alternative)}
        <Button class="danger" {hint} onclick={() => takeBack(command)}>{label}</Button>
      {/if}
      <Button class="danger" hint="Refunds and reverses it all" onclick={() => takeBack(voiding)}>
        {voidLabel}
      </Button>
    </div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {@render children?.()}
  {/if}
</FormDialog>

<style>
  .card {
    padding: 0.5rem 0.7rem;
    background: var(--page);
  }
</style>
