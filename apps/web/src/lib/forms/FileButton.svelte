<script lang="ts">
  import Working from '$lib/progress/Working.svelte';

  interface Props {
    label: string;
    accept: string;
    onchoose(file: File): Promise<string | undefined>;
    /** Its owner shows how far the work is. */
    hasProgress?: boolean;
  }
  let { label, accept, onchoose, hasProgress }: Props = $props();

  let busy = $state(false);
  let problem = $state<string>();

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const [file] = input.files ?? [];
    if (!file) return;
    [busy, problem] = [true, undefined];
    problem = await onchoose(file).finally(() => (busy = false));
    // So that the same file can be chosen again.
    input.value = '';
  }
</script>

<div class="stack tight">
  <label class="chip">
    <input type="file" aria-label={label} {accept} disabled={busy} {onchange} />{busy
      ? 'Reading…'
      : label}
  </label>
  {#if busy && !hasProgress}<Working label="Sending and checking the file" />{/if}
  {#if problem}<p class="problem small" role="alert">{problem}</p>{/if}
</div>

<style>
  .chip {
    font-weight: 600;
  }
</style>
