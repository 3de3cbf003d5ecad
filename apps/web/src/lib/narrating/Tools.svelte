<!-- The head of the narrator's roster. -->
<script lang="ts">
  import Lists from '$lib/setting/Lists.svelte';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import ForecastCard from './ForecastCard.svelte';
  import Generator from './Generator.svelte';
</script>

<ForecastCard />
<Opener>
  Generate foes…
  {#snippet dialog(onclose)}<TableDialog title="Generate foes" {onclose}>
      <Lists>
        {#snippet children({ narrating })}{#if narrating}<Generator
              setting={narrating.setting}
              {onclose}
            />{/if}{/snippet}
      </Lists>
    </TableDialog>{/snippet}
</Opener>
