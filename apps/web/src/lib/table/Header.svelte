<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import Pause from '@lucide/svelte/icons/pause';
  import OwnVitals from '$lib/cast/OwnVitals.svelte';
  import InviteButton from '$lib/people/InviteButton.svelte';
  import { systemNamed } from '$lib/systems/registry.ts';
  import Opener from '$lib/ui/Opener.svelte';
  import { counted } from '$lib/ui/text.ts';
  import Later from './Later.svelte';
  import { useTable } from './live-table.svelte.ts';

  const table = useTable();
  const { campaign } = $derived(table);
  const here = $derived(
    `${counted([...new Set([table.seat, ...table.online])].filter((seat) => seat !== campaign.narrator && !campaign.seats[seat]?.watching).length, 'player')} here`,
  );
  // The Table tab has the scene's title on its art.
  const scene = $derived(table.tab === 'table' ? null : campaign.scene);
  const onPhone = $derived(
    table.headline ?? { title: scene?.title ?? campaign.name, detail: here },
  );
</script>

<header>
  <div class="phone">
    <h1 class={['clamped', { long: onPhone.title.length > 12 }]} dir="auto">{onPhone.title}</h1>
    <p class="small muted clipped">{onPhone.detail}</p>
  </div>
  <div class="desk">
    <h1 class="clipped" dir="auto">{campaign.name}</h1>
    <span class="badge">{systemNamed(table.systemId).name}</span>
    <span class="here small muted">{here}</span>
  </div>
  {#if table.isNarrator}<InviteButton />{:else}<OwnVitals />{/if}
  <span class="mute"><Later load={() => import('$lib/sound/Mute.svelte')} props={{}} /></span>
  <button
    class="quiet icon"
    aria-label="Pause the table"
    title="Pause the table. Nobody is told who asked."
    disabled={campaign.paused}
    onclick={() => table.send({ type: 'pause' })}
  >
    <Pause size={18} fill="currentColor" />
  </button>
  <Opener class="quiet icon" aria-label="Menu" load={() => import('./MenuDialog.svelte')}>
    <Menu size={20} />
  </Opener>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    padding: 0.3rem 0.15rem 0.3rem 0.75rem;
    border-bottom: 1px solid var(--line);
  }
  h1 {
    font-size: 1.1rem;
    text-align: left;
  }
  .phone,
  .desk {
    flex: 1;
    margin-right: 0.5rem;
  }
  /* The buttons leave a narrow phone little room, so a long title takes two lines. */
  .clamped {
    --lines: 1;
  }
  @media (width < 28rem) {
    .long {
      --lines: 2;
      font-size: 0.92rem;
      line-height: 1;
    }
    .long + p {
      font-size: 0.72rem;
      line-height: 1.2;
    }
  }
  .desk {
    display: none;
  }
  /* Its room is kept while it loads. */
  .mute {
    display: flex;
    flex: 0 0 var(--touch);
  }
  .here {
    flex: none;
    margin: 0 0.5rem 0 auto;
  }
  @media (width >= 62rem) {
    header {
      gap: 0.25rem;
      padding: 0.55rem 0.75rem 0.55rem 1rem;
    }
    h1 {
      font-size: 1.3rem;
    }
    .phone {
      display: none;
    }
    .desk {
      display: flex;
      gap: 0.6rem;
      align-items: center;
    }
  }
</style>
