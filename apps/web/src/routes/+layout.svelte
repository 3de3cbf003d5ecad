<script lang="ts">
  import '@fontsource-variable/inter/wght.css';
  import '@fontsource/vollkorn/400.css';
  import '@fontsource/vollkorn/600.css';
  import '$lib/ui/theme.css';
  import '$lib/ui/controls.css';
  import { asset } from '$app/paths';
  import { page } from '$app/state';
  import { onMount } from 'svelte';
  import Forgetting from '$lib/browser/Forgetting.svelte';
  import { followKeyboard } from '$lib/browser/keyboard.ts';
  import { standInForPopovers } from '$lib/browser/popovers.ts';
  import { Preferences, setPreferences } from '$lib/browser/preferences.svelte.ts';
  import { taps } from '$lib/ui/taps.svelte.ts';
  import TapShield from '$lib/ui/TapShield.svelte';

  let { children } = $props();

  const preferences = setPreferences(new Preferences());
  const wear = (theme = preferences.theme.value) =>
    void (document.documentElement.dataset.theme = theme);
  $effect(() => wear());
  onMount(followKeyboard);
  onMount(standInForPopovers);
</script>

<svelte:head>
  <!-- The built page's links are relative, so they are written anew when the address changes. -->
  {#key page.route.id}
    <link rel="icon" href={asset('/icon.svg')} />
    <link rel="apple-touch-icon" href={asset('/apple-touch-icon.png')} />
    <link rel="manifest" href={asset('/manifest.webmanifest')} />
  {/key}
</svelte:head>

<svelte:window
  onbeforeprint={() => wear('light')}
  onafterprint={() => wear()}
  onpointerdowncapture={taps.onpointerdown}
  onclickcapture={taps.onclick}
  onkeydowncapture={taps.onkeydown}
  oninput={taps.oninput}
/>

<Forgetting />
{@render children()}
<TapShield />
