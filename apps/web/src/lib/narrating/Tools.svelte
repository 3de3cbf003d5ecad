<!-- The head of the narrator's roster. -->
<script lang="ts">
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import ForecastCard from './ForecastCard.svelte';
  import Generator from './Generator.svelte';
</script>

<ForecastCard />
<Opener>
  Generate foes…
  {#snippet dialog(onclose)}<TableDialog title="Generate foes" {onclose}>
      <Generator {onclose} />
    </TableDialog>{/snippet}
</Opener>
