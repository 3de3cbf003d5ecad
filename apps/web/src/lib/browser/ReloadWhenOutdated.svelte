<!-- Reloads a page that is older than the server, at the first moment when that loses nothing. -->
<script lang="ts">
  import { dev, version } from '$app/environment';
  import { Remembered } from '$lib/browser/remembered.svelte.ts';
  import type { LiveTable } from '../table/live-table.svelte.ts';

  let { table }: { table: LiveTable } = $props();

  // During an upgrade the page and the socket can come from different versions. Once is enough.
  const reloadedFor = new Remembered('reloadedFor', '');
  const isStale = $derived(!dev && ![undefined, version, reloadedFor.value].includes(table.build));

  let typedIn: HTMLInputElement[] = [];
  function oninput({ target }: Event) {
    const field = target as HTMLInputElement;
    if (/^text/.test(field.type) && !field.hasAttribute('data-remembered'))
      typedIn = [field, ...typedIn.filter((other) => other !== field && other.isConnected)];
  }

  const isBusy = () =>
    table.status !== 'live' ||
    table.unanswered.length > 0 ||
    table.draft !== undefined ||
    document.querySelector('dialog[open]') !== null ||
    typedIn.some((field) => field.isConnected && field.value);

  function reload() {
    reloadedFor.value = table.build ?? '';
    location.reload();
  }

  $effect(() => {
    if (!isStale) return;
    const timer = setInterval(() => (isBusy() ? (table.reloadNow = reload) : reload()), 500);
    return () => clearInterval(timer);
  });
</script>

<svelte:document {oninput} />
