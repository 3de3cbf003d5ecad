<script lang="ts">
  import { linkTo } from '@riposte/protocol';
  import { home } from '$lib/api.ts';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import ShareLink from '$lib/ui/ShareLink.svelte';
  import TextField from '$lib/forms/TextField.svelte';

  const table = useTable();
</script>

<Opener>
  Change my name
  {#snippet dialog(onclose)}
    {const draft = keepDraft('name', () => ({
      name: table.campaign.seats[table.seat]?.name ?? '',
    }))}
    <FormDialog
      title="Change my name"
      action="Save"
      {draft}
      submit={() => table.attempt({ type: 'renameSeat', ...draft.fields })}
      {onclose}
    >
      <TextField label="Your name" focused bind:value={draft.fields.name} />
    </FormDialog>
  {/snippet}
</Opener>
<Opener>
  Use another device
  {#snippet dialog(onclose)}
    <TableDialog title="Take your seat with you" {onclose}>
      {#await table.api.seatLink(table.id) then offer}
        {const link = $derived(linkTo(`d/${offer.token}`, offer, home()))}
        <QrCode text={link.href} label="QR code of your seat" />
        <ShareLink
          {link}
          label="Link to your seat"
          hint="It works once, within an hour, and gives all that you can see and do here. Keep it to yourself."
        />
      {:catch error}
        <p class="problem" role="alert">{error.message}</p>
      {/await}
    </TableDialog>
  {/snippet}
</Opener>
<Opener load={() => import('$lib/sharing/SeatKeyDialog.svelte')}>Your seat key</Opener>
<Opener>
  Your devices
  {#snippet dialog(onclose)}
    <TableDialog title="Your devices" {onclose}>
      <Lazy load={() => import('./DeviceList.svelte')} props={{}} />
    </TableDialog>
  {/snippet}
</Opener>
