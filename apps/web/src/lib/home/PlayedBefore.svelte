<!-- The ways back to an old seat, under the form that a newcomer needs. -->
<script lang="ts">
  import type { Invitation, Joining } from '@riposte/protocol';
  import Lazy from '$lib/ui/Lazy.svelte';

  type Player = Invitation['players'][number];

  interface Props {
    invitation: Invitation;
    /** Someone who has a key, and what the form was about to send under their name. */
    namesake?: { player: Player; joining: Joining };
    join(joining: Joining): Promise<string | undefined>;
    onsignin(): Promise<unknown>;
  }
  let { invitation, namesake, join, onsignin }: Props = $props();

  // Apart, or each new look at a locked table would close the dialog.
  const typed = $derived(namesake);
  /** Set while a seat key is asked for. */
  let asked: Partial<Props['namesake']> = $derived(typed);
  let isAsking = $state(false);
  let problem = $state<string>();

  const claim = ({ id, name }: Player) => join({ name, claims: id });

  async function choose(player: Player) {
    if (player.hasKey) return (asked = { player });
    [isAsking, problem] = [true, undefined];
    problem = await claim(player);
    isAsking = false;
  }

  async function onreturn() {
    await onsignin();
    problem = 'You are signed in, but have no seat at this table.';
  }
</script>

<section class="stack">
  <h2 class="eyebrow">Played here before?</h2>
  <p class="small muted">
    The narrator can hand back your characters. Notes and whispers need your seat key.
  </p>
  <div class="row">
    {#each invitation.players as player (player.id)}
      <button disabled={isAsking} onclick={() => choose(player)}>
        <span>I am <bdi>{player.name}</bdi></span>
      </button>
    {/each}
    <button onclick={() => (asked = {})}>Use a seat key or account</button>
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</section>
{#if asked}
  {const { player, joining } = $derived(asked)}
  <Lazy
    load={() => import('$lib/sharing/ReturnDialog.svelte')}
    props={{
      name: player?.name,
      onlost: player && (() => claim(player)),
      onnew: joining && (() => join(joining)),
      onreturn,
      onclose: () => (asked = undefined),
    }}
  />
{/if}
