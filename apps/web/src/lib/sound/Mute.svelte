<!-- Mutes this device with one tap. On the shared screen it also asks for the tap that sound needs. -->
<script lang="ts">
  import Volume from '@lucide/svelte/icons/volume-2';
  import Muted from '@lucide/svelte/icons/volume-x';
  import { useTable } from '../table/live-table.svelte.ts';

  const table = useTable();
  const speaker = $derived(table.director?.speaker);
</script>

{#if speaker?.isSharedScreen && speaker.isOn && !speaker.isAllowed}
  <button class="small" onclick={() => speaker.wake()}><Muted size={18} /> Tap for sound</button>
{:else if speaker}
  <button
    class="quiet icon"
    aria-label="Mute"
    aria-pressed={!speaker.isOn}
    title={speaker.isOn ? 'Mute' : 'Turn the sound on'}
    onclick={() => (speaker.isOn = !speaker.isOn)}
  >
    {#if speaker.isOn}<Volume size={18} />{:else}<Muted size={18} />{/if}
  </button>
{/if}
