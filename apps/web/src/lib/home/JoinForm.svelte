<script lang="ts">
  import type { Invitation, Joining } from '@riposte/protocol';
  import { api, openTable, problemOf } from '$lib/api.ts';
  import { systemNamed } from '$lib/systems/registry.ts';
  import Form from '$lib/ui/Form.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  let { token, invitation }: { token: string; invitation: Invitation } = $props();

  let name = $state('');
  let returning = $state(false);
  let problem = $state<string>();

  async function join(joining: Joining) {
    try {
      await openTable((await api().join(token, joining)).campaign);
    } catch (error) {
      return problemOf(error);
    }
  }

  async function askForSeat({ id, name }: Invitation['players'][number]) {
    returning = true;
    problem = await join({ name, claims: id });
    returning = false;
  }
</script>

<div class="stack tight">
  <p class="eyebrow">You are invited to</p>
  <h1><bdi>{invitation.name}</bdi></h1>
  <p class="muted">A game of {systemNamed(invitation.system).name}. All you need is a name.</p>
</div>

<Form action="Join" submit={() => join({ name })}>
  <TextField label="Your name" autocomplete="nickname" bind:value={name} />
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
