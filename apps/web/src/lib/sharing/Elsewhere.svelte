<!-- The part of Invite that opens a tunnel, and says how it is doing. -->
<script lang="ts">
  import { linkTo, type Invite } from '@riposte/protocol';
  import { home } from '$lib/api.ts';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import ShareLink from '$lib/ui/ShareLink.svelte';
  import ChooseTunnel from './ChooseTunnel.svelte';
  import { sharingAt } from './watched.svelte.ts';

  let { invite }: { invite: Invite } = $props();
  const sharing = sharingAt(useTable());
  const { tunnel } = $derived(sharing);
  const isHost = $derived(Boolean(sharing.reply?.programs));
  const address = $derived(tunnel?.address);
  let problem = $state<string>();

  const HEADLINES = {
    opening: 'Opening an address for friends elsewhere…',
    reachable: 'Friends elsewhere can reach this link.',
    unreachable: 'This link cannot be reached just now.',
    restarting: 'The tunnel is down. Starting it again…',
  };

  $effect(() => {
    void sharing.look();
    return sharing.keepLooking(1500);
  });
</script>

{#if tunnel}
  <section class={['card stack tight', tunnel.state]} aria-label="Friends elsewhere">
    <div role="status">
      <strong>{HEADLINES[tunnel.state]}</strong>
      <p class="small">
        {#if tunnel.problem}{tunnel.problem}
        {:else if !address}It can take half a minute. Wait before you send the link.
        {:else if tunnel.program === 'cloudflared'}
          It lasts until Riposte stops, so send a new one each evening. Players are offered a key to
          get their seats back.
        {:else}It is the same each time, and works while Riposte runs.{/if}
      </p>
    </div>
    {#if tunnel.consent}
      <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- another site -->
      <a class="button primary" href={tunnel.consent} target="_blank" rel="noreferrer">
        Allow it at Tailscale
      </a>
    {/if}
    {#if isHost}
      <div class="row">
        <Confirm
          label="Stop sharing"
          question="Stop sharing?"
          onconfirm={async () => (problem = await sharing.use(null))}
        >
          Everyone who came by this address is cut off, at every table on this computer. Their seats
          are kept.
        </Confirm>
        {#if address && invite.lanHost}
          <Opener>
            Link for this room
            {#snippet dialog(onclose)}
              {const link = $derived(
                linkTo(`j/${invite.token}`, { ...invite, publicUrl: null }, home()),
              )}
              <TableDialog title="For those in the room" {onclose}>
                <QrCode text={link.href} label="QR code for this network" />
                <ShareLink
                  {link}
                  label="Link for this network"
                  hint="It works only on your own network, and does not need the tunnel."
                />
              </TableDialog>
            {/snippet}
          </Opener>
        {/if}
      </div>
    {/if}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </section>
{:else if !invite.publicUrl?.startsWith('https:') && location.protocol !== 'https:'}
  <Opener opens={ChooseTunnel}>Friends are elsewhere</Opener>
{/if}

<style>
  section {
    border: 1px solid var(--line);
    background: var(--friend-ground);
  }
  .reachable {
    background: var(--success-ground);
  }
  .unreachable,
  .restarting {
    background: var(--foe-ground);
  }
  .row > :global(button) {
    flex: 1 1 auto;
  }
</style>
