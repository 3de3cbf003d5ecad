<script lang="ts">
  import { resolve } from '$app/paths';
  import { usePreferences } from '$lib/ui/preferences.svelte.ts';
  import Switch from '$lib/ui/Switch.svelte';
  import { useTable } from './live-table.svelte.ts';
  import People from './People.svelte';
  import TableDialog from './TableDialog.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  const { theme, chime } = usePreferences();
  const { Settings } = table.screens;
  const { campaign } = $derived(table);
</script>

<TableDialog title={campaign.name} {onclose}>
  <People />
  <section class="stack">
    <h3 class="eyebrow">Play</h3>
    {#if table.isNarrator}
      <button
        onclick={() => table.send({ type: campaign.inSession ? 'endSession' : 'startSession' })}
      >
        {campaign.inSession
          ? `End session ${campaign.sessions.length}`
          : `Start session ${campaign.sessions.length + 1}`}
      </button>
      <Switch
        label="Real dice"
        hint="Players may roll their own and enter the faces."
        bind:on={() => campaign.realDice, (on) => table.send({ type: 'setRealDice', on })}
      />
    {/if}
    <Settings />
  </section>
  <section class="stack tight">
    <h3 class="eyebrow">This device</h3>
    <Switch
      label="Light theme"
      bind:on={() => theme.value === 'light', (on) => (theme.value = on ? 'light' : 'dark')}
    />
    <Switch label="Chime when it is my decision" bind:on={chime.value} />
  </section>
  <a class="button" href={resolve('/')}>All your campaigns</a>
</TableDialog>
