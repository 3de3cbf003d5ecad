<script lang="ts">
  import type { FaceCount } from '@riposte/engine/proof';
  import { trying } from '$lib/api.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import { dieOptions } from '$lib/forms/option.ts';
  import Working from '$lib/progress/Working.svelte';
  import DiceCheck from './DiceCheck.svelte';
  import FaceChart from './FaceChart.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();

  let all = $state.raw<FaceCount[]>();
  let problem = $state<string>();
  let sides = $state(6);
  const kinds = $derived([...new Set(all?.map((row) => row.sides))].sort((a, b) => a - b));
  const rolled = (kind: number) =>
    (all ?? [])
      .flatMap((row) => (row.sides === kind ? row.counts : []))
      .reduce((sum, count) => sum + count, 0);

  void trying(async () => {
    all = await table.api.faces(table.id);
    sides = kinds.toSorted((a, b) => rolled(b) - rolled(a))[0] ?? sides;
  }).then((text) => (problem = text));
</script>

<TableDialog title="Are the dice fair?" {onclose}>
  <DiceCheck />
  <section class="stack">
    <h3 class="eyebrow">Everyone's open rolls in this campaign</h3>
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {:else if all?.length}
      <Choice label="Die" options={dieOptions(kinds)} bind:value={sides} />
      {#each all.filter((row) => row.sides === sides) as row (row)}<FaceChart {...row} />{/each}
      <p class="small muted">
        The dashed line is what a fair die averages. About 19 bars in 20 end inside the shaded band,
        so one outside it now and then is ordinary luck.
      </p>
    {:else if all}
      <p class="muted">Once someone rolls, their faces are charted here.</p>
    {:else}
      <Working label="Counting" />
    {/if}
  </section>
  <section class="stack tight small muted">
    <h3 class="eyebrow">What the check proves</h3>
    <p>
      The server commits to a key before each roll and shows it afterwards. The faces follow from
      that key and from a random id that the sender's device picked, so a changed face shows.
    </p>
    <p>
      It cannot stop whoever runs the server from reading the keys early, and it says nothing of
      real dice or of how the rules read a roll. To check the whole campaign, export it and run <code>
        riposte verify
      </code> on the file.
    </p>
  </section>
</TableDialog>
