<script lang="ts">
  import type { Invitation, Joining } from '@riposte/protocol';
  import { api, openTable, trying } from '$lib/api.ts';
  import { systemNamed } from '$lib/systems/registry.ts';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import Form from '$lib/forms/Form.svelte';
  import Switch from '$lib/forms/Switch.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';

  interface Props {
    token: string;
    invitation: Invitation;
    /** The narrator has been asked, or this device has signed in. */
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

  /** Set while a seat key is asked for. */
  let back =
    $state.raw<Partial<ReturnType<typeof waysFor> & { onnew(): ReturnType<typeof join> }>>();

  // Someone who has played here is likelier to type their name than to look for it.
  function submit() {
    const { name } = fields;
    const joining = { name, watching: invitation.spectators && fields.watching };
    const known = invitation.players.find(
      (one) => one.hasKey && one.name.toLowerCase() === name.trim().toLowerCase(),
    );
    if (!known) return join(joining);
    back = { ...waysFor(known), onnew: () => join(joining) };
  }

  async function onreturn() {
    await onask();
    problem = 'You are signed in, but have no seat at this table.';
  }

  type Player = Invitation['players'][number];
  const waysFor = ({ id, name }: Player) => ({ name, onlost: () => join({ name, claims: id }) });

  async function askForSeat(player: Player) {
    if (player.hasKey) return (back = waysFor(player));
    [returning, problem] = [true, undefined];
    problem = await waysFor(player).onlost();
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

<Form action={invitation.mustAsk ? 'Ask to come back' : 'Join'} {draft} {submit}>
  {#if invitation.locked && !invitation.mustAsk}<p class="problem">
      This table is locked. Ask the narrator to unlock it.
    </p>{/if}
  <TextField label="Your name" autocomplete="nickname" bind:value={fields.name} />
  {#if invitation.spectators}<Switch label="I only want to watch" bind:on={fields.watching} />{/if}
</Form>

{#if invitation.players.length || isLocked}
  <section class="stack">
    <h2 class="eyebrow">Played here before?</h2>
    <p class="small muted">
      The narrator can hand back your characters. Notes and whispers need your seat key.
    </p>
    <div class="row">
      {#each invitation.players as player (player.id)}
        <button disabled={returning} onclick={() => askForSeat(player)}>
          <span>I am <bdi>{player.name}</bdi></span>
        </button>
      {/each}
      <button onclick={() => (back = {})}>Use a seat key or account</button>
    </div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </section>
{/if}
{#if back}
  <Lazy
    load={() => import('$lib/sharing/ReturnDialog.svelte')}
    props={{ ...back, onreturn, onclose: () => (back = undefined) }}
  />
{/if}
