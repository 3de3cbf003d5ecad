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

  const isLocked = $derived(invitation.locked);
  $effect(() => {
    if (!isLocked) draft.problem = undefined;
  });

  const join = (joining: Joining) =>
    trying(async () => {
      const { campaign, asking } = await api().join(token, joining);
      await (asking ? onask() : openTable(campaign));
    });

  let namesake = $state.raw<{ player: Invitation['players'][number]; joining: Joining }>();

  // Someone who has played here is likelier to type their name than to look for it.
  function submit() {
    const joining = { name: fields.name, watching: invitation.spectators && fields.watching };
    const player = invitation.players.find(
      ({ name, hasKey }) => hasKey && name.toLowerCase() === joining.name.trim().toLowerCase(),
    );
    if (!player) return join(joining);
    namesake = { player, joining };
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
  <!-- Its room is kept, so that the form does not jump when it comes. -->
  <div style:min-height="11.4rem">
    <Lazy
      load={() => import('./PlayedBefore.svelte')}
      props={{ invitation, namesake, join, onsignin: onask }}
    />
  </div>
{/if}
