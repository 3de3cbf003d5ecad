<script lang="ts">
  import { resolve } from '$app/paths';
  import OrdersDialog from '$lib/orders/OrdersDialog.svelte';
  import PostSettings from '$lib/orders/PostSettings.svelte';
  import AutopilotSwitch from '$lib/autopilot/AutopilotSwitch.svelte';
  import OwnSeat from '$lib/people/OwnSeat.svelte';
  import People from '$lib/people/People.svelte';
  import SafetyDialog from '$lib/people/SafetyDialog.svelte';
  import { systemNamed } from '$lib/systems/registry.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { usePreferences } from '$lib/browser/preferences.svelte.ts';
  import Switch from '$lib/forms/Switch.svelte';
  import ImportExport from './ImportExport.svelte';
  import { useTable } from './live-table.svelte.ts';
  import TableDialog from './TableDialog.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  const { theme, sound, tableSounds } = usePreferences();
  const { loadSettings } = table.screens;
  const { loadOdds, isExample } = systemNamed(table.systemId);
  const { campaign } = $derived(table);
</script>

<TableDialog title={campaign.name} {onclose}>
  <People />
  <div class="tiles">
    <Opener opens={SafetyDialog}>Topics to avoid</Opener>
    <Opener load={() => import('$lib/dice/DiceDialog.svelte')}>Are the dice fair?</Opener>
    <OwnSeat />
    <ImportExport />
    {#if loadOdds}
      <a
        class="button"
        target="_blank"
        href={resolve('/odds/[system]', { system: table.systemId })}
      >
        The odds
      </a>
    {/if}
    <a
      class="button"
      target="_blank"
      href={resolve('/help/[page]', { page: isExample ? 'playing' : table.systemId })}
    >
      Rules and help
    </a>
  </div>
  <section class="stack" hidden={!table.isNarrator && !(table.isPlayer && loadSettings)}>
    <h3 class="eyebrow">Play</h3>
    {#if table.isNarrator}
      <Opener load={() => import('$lib/setting/SettingDialog.svelte')}>
        Setting: {campaign.setting?.name ?? 'Fantasy'}…
      </Opener>
      <Lazy load={() => import('$lib/places/TableLook.svelte')} props={{}} />
      <PostSettings />
      <Switch
        label="Real dice"
        hint="Players may roll their own and enter the faces."
        bind:on={() => campaign.realDice, (on) => table.send({ type: 'setRealDice', on })}
      />
    {/if}
    {#if table.screens.loadOrders && table.ownCharacters.length}
      <Opener opens={OrdersDialog} props={{ onaway: onclose }}>Standing orders…</Opener>
    {/if}
    <AutopilotSwitch characters={table.ownCharacters} />
    {#if loadSettings}<Lazy load={loadSettings} props={{}} />{/if}
    {#if table.isNarrator && !campaign.practice}
      <Opener load={() => import('$lib/notices/WebhookDialog.svelte')}>Post to Discord…</Opener>
    {/if}
  </section>
  <section class="stack tight">
    <h3 class="eyebrow">This device</h3>
    {#if !campaign.practice}
      <Opener load={() => import('$lib/notices/PushDialog.svelte')}>Notifications…</Opener>
    {/if}
    <Switch
      label="Light theme"
      bind:on={() => theme.value === 'light', (on) => (theme.value = on ? 'light' : 'dark')}
    />
    <Switch label="Sound" hint="A chime when it is your decision." bind:on={sound.value} />
    {#if sound.value}
      <Switch
        label="The table's sounds too"
        hint="Dice, reveals and blows, for a table with no shared screen."
        bind:on={tableSounds.value}
      />
    {/if}
  </section>
  <a class="button" href={resolve('/')}>All your campaigns</a>
</TableDialog>

<style>
  /* A system may have no settings for players. */
  section:not(:has(> :global(:not(h3)))) {
    display: none;
  }
  .tiles {
    --tile: 9.5rem;
  }
  .tiles > :global(*) {
    padding-inline: 0.3rem;
    font-size: 0.88rem;
    text-align: center;
  }
</style>
