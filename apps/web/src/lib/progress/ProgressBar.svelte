<!-- For a request that says how far it has got. -->
<script lang="ts">
  import type { Progress } from './sending.ts';

  let { progress }: { progress: Progress } = $props();
  const { step, done, total } = $derived(progress);

  const STEPS = {
    sending: 'Sending',
    waiting: 'Waiting for the server',
    moves: 'Reading moves',
    notes: 'Reading notes',
    pictures: 'Preparing pictures',
  };
  const figure = $derived(
    step === 'sending'
      ? `${Math.floor((100 * done) / total)}%`
      : `${(done + 1).toLocaleString('en')} of ${total.toLocaleString('en')}`,
  );
</script>

<div class="lines">
  <p class="spread">
    <span role="status">{STEPS[step]}…</span>
    {#if total > 1}<span class="muted">{figure}</span>{/if}
  </p>
  {#if total}
    <progress aria-label={STEPS[step]} max={total} value={done}></progress>
  {:else}
    <progress aria-label={STEPS[step]}></progress>
  {/if}
</div>
