<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Snippet } from 'svelte';
  import Doorway from './Doorway.svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Riposte</title></svelte:head>

<Doorway place="forest-mist">
  <h1>{title}</h1>
  <p class="muted">{@render children()}</p>
  <a class="button" href={resolve('/')}>Go to the home page</a>
</Doorway>
