<!-- A part that most people never open, downloaded when someone does. -->
<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import { taps } from './taps.svelte.ts';

  let { load, props }: { load(): Promise<{ default: Component<Props> }>; props: Props } = $props();
</script>

{#await taps.awaiting(load())}
  <span hidden aria-busy="true"></span>
{:then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <p class="problem small" role="alert">
    This could not be downloaded. Check your connection and reload.
  </p>
{/await}
