<!-- The narrator's hold on the stage. A phone has room only for the icons. -->
<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import Flag from '@lucide/svelte/icons/flag';
  import History from '@lucide/svelte/icons/history';
  import Palette from '@lucide/svelte/icons/palette';
  import Lamp from '@lucide/svelte/icons/lamp-ceiling';
  import Users from '@lucide/svelte/icons/users';
  import type { Command, Shapes } from '@riposte/engine';
  import type { Component } from 'svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { tableOf } from '../table/live-table.svelte.ts';
  import type { Stop } from './staging.ts';

  let { stop }: { stop: Stop | null } = $props();
  const table = tableOf<Shapes, Command>()();
  const { scene } = $derived(table.campaign);
  const { fight, ledger } = $derived(table.play);
  const sceneDialog = () => import('$lib/prep/SceneDialog.svelte');
</script>

{#snippet named(Icon: Component<{ size: number }>, label: string)}
  <i title={label} aria-hidden="true"></i><Icon size={17} /><span>{label}</span>
{/snippet}

<div class={['tools screen-only', { fight }]} role="group" aria-label="The scene">
  <Opener class={{ spelt: !scene && !fight }} load={sceneDialog} props={{ of: 'startScene' }}>
    {@render named(Clapperboard, scene ? 'Next scene' : 'Start a scene')}
  </Opener>
  {#if scene}
    <Opener load={sceneDialog} props={{ of: scene }}>
      {@render named(Palette, 'Edit scene')}
    </Opener>
  {/if}
  {#if !fight && table.cast.length}
    <Opener load={() => import('./PresentDialog.svelte')}>
      {@render named(Users, 'Who is here')}
    </Opener>
  {/if}
  <Opener load={() => import('$lib/spotlight/SpotlightDialog.svelte')}>
    {@render named(Lamp, 'Spotlight')}
  </Opener>
  {#if ledger.length}
    <Opener class="terse" load={() => import('$lib/ledger/EarlierResults.svelte')}>
      {@render named(History, 'Earlier results')}
    </Opener>
  {/if}
  {#if fight && stop && 'load' in stop}
    <Opener load={stop.load}>{@render named(Flag, stop.label)}</Opener>
  {:else if fight && stop && 'effect' in stop}
    {const { label, effect } = $derived(stop)}
    <Confirm {label} question="{label}?" onconfirm={() => table.send({ type: 'endFight' })}>
      {#snippet icon()}{@render named(Flag, label)}{/snippet}
      {effect}
    </Confirm>
  {:else if scene && !fight}
    <Confirm
      label="End scene"
      question="End this scene?"
      onconfirm={() => table.send({ type: 'endScene' })}
    >
      {#snippet icon()}{@render named(Flag, 'End scene')}{/snippet}
      It leaves the table, and stays in the story.
    </Confirm>
  {/if}
</div>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    width: fit-content;
    border-radius: 1.4rem;
    background: var(--veil);
  }
  .tools > :global(button) {
    gap: 0.3rem;
    padding-inline: 0.55rem;
    border-radius: inherit;
    color: var(--text);
    font-size: 0.78rem;
    font-weight: 500;
  }
  .tools > :global(button:not(:hover)) {
    background: none;
  }
  i {
    position: absolute;
    inset: 0;
  }
  /* Without its word, a button still has its name and its tooltip. */
  .tools > :global(.terse span),
  .fight > :global(button:not(:last-of-type) span) {
    position: absolute;
    opacity: 0;
    pointer-events: none;
    inset: 0;
    overflow: hidden;
  }
  @container stage (width < 36rem) {
    .tools > :global(button:not(.spelt) span) {
      position: absolute;
      opacity: 0;
      pointer-events: none;
      inset: 0;
      overflow: hidden;
    }
  }
  /* Beside the fight's title, which leaves room for it. */
  @media (width >= 62rem) {
    .fight {
      position: absolute;
      top: 0;
      right: 0;
    }
  }
</style>
