<script lang="ts">
  import { listed } from '@riposte/engine';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import { useTable } from './live-table.svelte.ts';

  const table = useTable();
  const { campaign } = $derived(table);
</script>

<section class="stack tight">
  <h3 class="eyebrow">At the table</h3>
  <ul class="stack tight">
    {#each Object.values(campaign.seats) as { id, name } (id)}
      {const isHere = $derived(table.online.includes(id))}
      {const characters = $derived(
        table.cast
          .filter((character) => campaign.players[character.id] === id)
          .map(({ name }) => name),
      )}
      <li class="spread">
        <div>
          <strong><bdi>{name}</bdi></strong>{id === table.seat ? ' (you)' : ''}
          <span class={['small', isHere ? 'good' : 'muted']}>{isHere ? '● here' : '○ away'}</span>
          {#if id !== campaign.narrator}<p class="small muted">
              {characters.length ? `Plays ${isolated(listed(characters))}` : 'No character yet'}
            </p>{/if}
        </div>
        {#if table.isNarrator && id !== table.seat}
          <div class="end">
            <Confirm
              label="Remove"
              question="Remove {name}?"
              onconfirm={() => table.send({ type: 'removeSeat', seat: id })}
            >
              They leave the table at once, and you run their characters.
            </Confirm>
          </div>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  .end {
    flex: none;
  }
</style>
