<!-- A phone that falls asleep misses its window. Browsers offer the lock only over https. -->
<script lang="ts">
  import { onMount } from 'svelte';

  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  // Leaving the page releases the lock, and Safari refuses it until the page is touched.
  function hold() {
    lock ??= navigator.wakeLock?.request('screen').then(
      (held) => ((held.onrelease = () => (lock = undefined)), held),
      () => (lock = undefined),
    );
  }

  onMount(() => {
    hold();
    return () => lock?.then((held) => held?.release());
  });
</script>

<svelte:document onvisibilitychange={hold} onpointerup={hold} />
