<script lang="ts">
  import {
    CONTEST_ROLES,
    type Attribute,
    type ContestRole,
    type Trial,
  } from '@riposte/engine/systems/contests';
  import { keepDraft } from '$lib';
  import type { Correcting } from '$lib/ledger/correcting.ts';
  import CorrectionDialog from '$lib/ledger/CorrectionDialog.svelte';
  import { useContests } from '../table.ts';
  import AttributeRuling from './AttributeRuling.svelte';

  let { result, onclose }: Correcting<Trial> = $props();
  const table = useContests();

  const draft = keepDraft(
    () => `reread.${result.id}`,
    (): Partial<Record<ContestRole, Attribute>> => ({ actor: undefined, contester: undefined }),
  );
  const sides = $derived(
    result.kind === 'contest'
      ? CONTEST_ROLES.map((role) => ({ role, ...result[role] }))
      : [{ role: 'actor' as const, ...result }],
  );

  async function submit() {
    const ruled = CONTEST_ROLES.filter((role) => draft.fields[role]);
    for (const role of ruled) {
      const attribute = draft.fields[role];
      const problem = await table.attempt({
        type: 'rereadResult',
        result: result.id,
        role,
        attribute,
      });
      if (problem) return problem;
    }
    return ruled.length ? undefined : 'That changes nothing.';
  }
</script>

<CorrectionDialog {result} {draft} {submit} {onclose}>
  {#each sides as used (used.role)}
    <AttributeRuling label="{used.who.name} uses" {used} bind:value={draft.fields[used.role]} />
  {/each}
  <p class="muted">The same dice are read again. Nothing is rolled.</p>
</CorrectionDialog>
