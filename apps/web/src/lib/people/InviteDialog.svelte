<script lang="ts">
  import { inviteLink, linkTo, type Invite } from '@riposte/protocol';
  import { untrack } from 'svelte';
  import { home, trying } from '$lib/api.ts';
  import Elsewhere from '$lib/sharing/Elsewhere.svelte';
  import { sharingAt } from '$lib/sharing/watched.svelte.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import ShareLink from '$lib/ui/ShareLink.svelte';
  import Switch from '$lib/forms/Switch.svelte';
  import { spokenCode } from '$lib/ui/text.ts';
  import People from './People.svelte';

  let props: { onclose(): void } = $props();
  const table = useTable();
  const { door } = $derived(table.campaign);

  let invite = $state.raw<Invite>();
  let problem = $state<string>();
  const ask = async (how: 'invite' | 'issueCode' | 'replaceInvite') =>
    (problem = await trying(async () => (invite = await table.api[how](table.id))));

  const sharing = sharingAt(table);
  const address = $derived(sharing.tunnel?.address);
  // The links follow a tunnel's address as it comes and goes.
  $effect(() => {
    if (address) sharing.shown = address;
    untrack(() => void ask('invite'));
  });
</script>

<TableDialog title="Bring in your players" onclose={props.onclose}>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if invite}
    {const link = $derived(inviteLink(invite, home()))}
    {const screen = $derived(linkTo(`s/${table.id}-${invite.screen}`, invite, home()))}
    <QrCode text={link.href} label="QR code of the invitation" />
    <ShareLink
      {link}
      label="Invite link"
      hint={door.locked
        ? 'The table is locked, so nobody can join.'
        : 'Anyone with this link can take a seat.'}
    />
    <Elsewhere {invite} />
    {#if invite.code}
      <p class="code">
        <strong>{spokenCode(invite.code.text)}</strong>
        <span class="small muted">
          Players type this at {link.host}, until {new Date(invite.code.expires).toLocaleTimeString(
            undefined,
            { timeStyle: 'short' },
          )}.
        </span>
      </p>
    {/if}
    <div class="tiles">
      <button onclick={() => ask('issueCode')}>
        {invite.code ? 'New code' : 'Get a spoken code'}
      </button>
      <Opener>
        Shared screen
        {#snippet dialog(onclose)}
          <TableDialog title="The shared screen" {onclose}>
            <ShareLink
              link={screen}
              label="Link for a television"
              hint="It shows the table in large type, and no secrets."
            />
            <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- a whole address already -->
            <a class="button primary" href="{home()}s/{table.id}-{invite?.screen}" target="_blank">
              Open it in a new window
            </a>
            <ShareLink
              link={new URL('?transparent', screen)}
              label="Link for a stream"
              hint="The same with no backdrop, to lay over your cameras as a browser source."
            />
            <Switch
              label="Show the invite on it"
              hint="Anyone who sees the screen can then join."
              bind:on={
                () => door.inviteOnScreen,
                (inviteOnScreen) => table.send({ type: 'setDoor', inviteOnScreen })
              }
            />
          </TableDialog>
        {/snippet}
      </Opener>
      <Confirm
        label="Replace the link"
        question="Replace the link?"
        onconfirm={() => ask('replaceInvite')}
      >
        The old link, the spoken code and the shared screen's link stop working. Everyone seated
        stays.
      </Confirm>
    </div>
  {/if}
  <div>
    <Switch
      label="Lock the table"
      hint="Nobody new can come in."
      bind:on={() => door.locked, (locked) => table.send({ type: 'setDoor', locked })}
    />
    <Switch
      label="Admit spectators"
      hint="They can watch and talk, but not play."
      bind:on={() => door.spectators, (spectators) => table.send({ type: 'setDoor', spectators })}
    />
  </div>
  <People />
</TableDialog>

<style>
  .tiles {
    --tile: 9rem;
  }
  .tiles > :global(button) {
    padding-inline: 0.3rem;
  }
  .code {
    display: grid;
    text-align: center;
  }
  .code strong {
    color: var(--decision-text);
    font-size: 2rem;
    letter-spacing: 0.08em;
  }
</style>
