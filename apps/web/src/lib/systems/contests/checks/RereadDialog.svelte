<script lang="ts">
  import { CONTEST_ROLES, type Trial } from '@riposte/engine/systems/contests';
  import { Choice } from '$lib';
  import type { Correcting } from '$lib/ledger/correcting.ts';
  import CorrectionDialog from '$lib/ledger/CorrectionDialog.svelte';
  import { attributeOptions, useContests } from '../table.ts';

  let { result, onclose }: Correcting<Trial> = $props();
  const table = useContests();

  const sidesNow = () =>
    result.kind === 'contest'
      ? CONTEST_ROLES.map((role) => ({ role, ...result[role] }))
      : [{ role: undefined, ...result }];
  let sides = $state(sidesNow());

  async function submit() {
    const reread = { type: 'rereadResult', result: result.id } as const;
    const changes = sides.filter((side, index) => side.attribute !== sidesNow()[index]?.attribute);
    for (const { role, attribute } of changes) {
      const problem = await table.attempt({ ...reread, role, attribute });
      if (problem) return problem;
    }
  }
</script>

<CorrectionDialog {result} {submit} {onclose}>
  {#each sides as side (side.who.id)}
    <Choice label="{side.who.name} uses" options={attributeOptions} bind:value={side.attribute} />
  {/each}
  <p class="muted">The same dice are read again. Nothing is rolled.</p>
</CorrectionDialog>
