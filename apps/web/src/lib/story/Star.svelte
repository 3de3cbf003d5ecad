<!-- Keeps a message for the session's recap, or lets it go again. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  let { message }: { message: number } = $props();
  const table = useTable();
  $effect(() => table.open('stars'));
  const isOn = $derived(table.campaign.stars?.includes(message) ?? false);

  async function flip() {
    const on = !isOn;
    const problem = await table.attempt({ type: 'starMessage', message, on });
    if (problem) table.notice = { text: problem };
    else if (on && !table.campaign.inSession)
      table.notice = { text: 'Starred. The Journal has each session’s recap.', isGood: true };
  }
</script>

<button
  class="quiet icon"
  aria-label="Star for the recap"
  title="Star for the recap"
  aria-pressed={isOn}
  onclick={flip}
>
  <Star size={16} fill={isOn ? 'currentColor' : 'none'} />
</button>

<style>
  button.quiet.icon[aria-pressed] {
    position: absolute;
    top: -0.6rem;
    right: 2.75rem;
    padding-bottom: 0.5rem;
    border: 0;
    background: none;
    box-shadow: none;
    color: var(--muted);
  }
  button.quiet.icon[aria-pressed='true'] {
    color: var(--decision-text);
  }
  @media (hover: hover) {
    :global(.message:not(:hover))
      > button[aria-pressed='false']:not(:focus-visible)
      > :global(svg) {
      opacity: 0.45;
    }
  }
</style>
