<script lang="ts">
  import AutopilotSwitch from '$lib/autopilot/AutopilotSwitch.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import MoveOn from './MoveOn.svelte';
  import TableDialog from '../table/TableDialog.svelte';

  let { onstandin }: { onstandin(prompt: string): void } = $props();
  const table = useTable();

  const { clock, undoable } = $derived(table.view);
  const step = $derived(undoable.at(-1));
  const undoes = $derived(
    table.story.passages.findLast(({ seq }) => seq === step)?.lines[0]?.text ?? 'the latest step',
  );
  const others = $derived(table.prompts.filter(({ seat }) => seat !== table.seat));
  const played = $derived(
    table.cast.filter((one) => table.campaign.players[one.id] && !table.isOut(one)),
  );
</script>

<!-- Each button keeps its place, and is disabled when it does not apply, so that none moves under a finger. -->
<div class="split" role="group" aria-label="Narrator">
  <button
    data-key="u"
    disabled={!step}
    title={step ? `Takes back: ${undoes}` : 'Undo stops at the last roll or reveal.'}
    onclick={() => step && table.send({ type: 'undo', step })}
  >
    Undo
  </button>
  {#if table.screens.isTimed || table.campaign.post}
    <button
      data-key="p"
      disabled={!clock}
      onclick={() => clock && table.send({ type: 'holdClock', key: clock.key, held: !clock.held })}
    >
      {clock?.held ? 'Start clock' : 'Pause clock'}
    </button>
  {/if}
  <Opener data-key="f" disabled={!others.length}>
    Play for…
    {#snippet dialog(onclose)}
      <TableDialog title="Decide for a player" {onclose}>
        <p class="muted">For someone who is away or has no phone. The story shows that you did.</p>
        {#each others as { id, who, doing } (id)}
          <button onclick={() => [onstandin(id), onclose()]}>
            <span><bdi>{who}</bdi> {doing}</span>
          </button>
        {:else}
          <p>Nobody else is being asked now.</p>
        {/each}
        {#each played as character (character.id)}
          <AutopilotSwitch
            characters={[character]}
            label="Autopilot for {character.name}"
            hint=""
          />
        {/each}
      </TableDialog>
    {/snippet}
  </Opener>
  <MoveOn />
</div>

<style>
  .split {
    display: flex;
    gap: 0.35rem;
  }
  .split > :global(button) {
    flex: 1;
    padding-inline: 0.3rem;
    border: 1px solid var(--control);
    background: none;
    font-size: 0.82rem;
    font-weight: 500;
  }
  /* "Move on" has a second line to fit. */
  .split > :global(button:last-child) {
    min-width: 5.75rem;
  }
  .split > :global(button:enabled:hover) {
    background: var(--control);
  }
</style>
