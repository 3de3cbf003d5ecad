<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { listed } from '@riposte/engine';
  import Opener from '$lib/ui/Opener.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import SeatDialog from './SeatDialog.svelte';

  const table = useTable();
  const { campaign } = $derived(table);
</script>

<section class="stack tight">
  <h3 class="eyebrow">At the table</h3>
  <ul class="stack tight">
    {#each Object.values(campaign.seats) as seat (seat.id)}
      {const { id, name, watching, claims } = $derived(seat)}
      {const isHere = $derived(table.online.includes(id))}
      {const characters = $derived(
        table.cast
          .filter((character) => campaign.players[character.id] === id)
          .map(({ name }) => name),
      )}
      <li class="spread">
        <div>
          <strong><bdi>{name}</bdi></strong>{id === table.seat ? ' (you)' : ''}
          <span class={['small', isHere ? 'good' : 'muted']}>
            {isHere ? '● here' : campaign.unclaimed.includes(id) ? '○ not back yet' : '○ away'}
          </span>
          {#if id !== campaign.narrator && characters.join() !== name}<p class="small muted">
              {characters.length
                ? `Plays ${isolated(listed(characters))}`
                : watching
                  ? 'Watching'
                  : claims
                    ? 'Asks for their seat back'
                    : 'No character yet'}
            </p>{/if}
        </div>
        {#if table.isNarrator && id !== table.seat}
          <Opener
            class="quiet icon"
            aria-label="Options for {name}"
            opens={SeatDialog}
            props={{ seat }}
          >
            <Ellipsis size={20} />
          </Opener>
        {/if}
      </li>
    {/each}
  </ul>
</section>
