<!-- A latecomer's way into the contest, when none of their characters is in it. -->
<script lang="ts">
  import PlaceInContest from './PlaceInContest.svelte';
  import { useContests } from './table.ts';

  const table = useContests();
  const own = $derived(table.ownCharacters);
  const isOut = $derived(
    own.every(({ id }) => table.play.contest?.entrants[id]?.withdrawn ?? true),
  );
</script>

{#if isOut && own[0]}<div class="settling stack tight">
    <PlaceInContest character={own[0]} />
  </div>{/if}
