<script lang="ts">
  import type { Invitation, Joining } from '@riposte/protocol';
  import { api, openTable, trying } from '$lib/api.ts';
  import { systemNamed } from '$lib/systems/registry.ts';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import Form from '$lib/forms/Form.svelte';
  import Switch from '$lib/forms/Switch.svelte';
  import TextField from '$lib/forms/TextField.svelte';

  interface Props {
    token: string;
    invitation: Invitation;
    /** The narrator has been asked, and has yet to answer. */
    onask(): Promise<unknown>;
  }
  let { token, invitation, onask }: Props = $props();

  const draft = keepDraft(
    () => `join.${invitation.campaign}`,
    () => ({ name: '', watching: false }),
  );
  const { fields } = draft;
  let returning = $state(false);
  let problem = $state<string>();

  const isLocked = $derived(invitation.locked);
  $effect(() => {
    if (!isLocked) draft.problem = problem = undefined;
  });

  const join = (joining: Joining) =>
    trying(async () => {
      const { campaign, asking } = await api().join(token, joining);
      await (asking ? onask() : openTable(campaign));
    });

  async function askForSeat({ id, name }: Invitation['players'][number]) {
    [returning, problem] = [true, undefined];
    problem = await join({ name, claims: id });
    returning = false;
  }
</script>

<div class="stack tight">
  <p class="eyebrow">You are invited to</p>
  <h1><bdi>{invitation.name}</bdi></h1>
  <p class="muted">
    {#if invitation.mustAsk}This device was removed from the table, so the narrator decides whether
      you come back.
    {:else}A game of {systemNamed(invitation.system).name}. All you need is a name.{/if}
  </p>
</div>

<Form
  action={invitation.mustAsk ? 'Ask to come back' : 'Join'}
  {draft}
  submit={() => join({ name: fields.name, watching: invitation.spectators && fields.watching })}
>
  {#if invitation.locked && !invitation.mustAsk}<p class="problem">
      This table is locked. Ask the narrator to unlock it.
    </p>{/if}
  <TextField label="Your name" autocomplete="nickname" bind:value={fields.name} />
  {#if invitation.spectators}<Switch label="I only want to watch" bind:on={fields.watching} />{/if}
</Form>

{#if invitation.players.length}
  <section class="stack">
    <h2 class="eyebrow">Played here before?</h2>
    <p class="small muted">The narrator can hand you your seat and characters back.</p>
    <div class="row">
      {#each invitation.players as player (player.id)}
        <button disabled={returning} onclick={() => askForSeat(player)}>
          <span>I am <bdi>{player.name}</bdi></span>
        </button>
      {/each}
    </div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </section>
{/if}
