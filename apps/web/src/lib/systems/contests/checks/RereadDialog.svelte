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
  import { attemptEach, useContests } from '../table.ts';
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

  function submit() {
    const reread = { type: 'rereadResult', result: result.id } as const;
    const rulings = CONTEST_ROLES.map((role) => ({
      ...reread,
      role,
      attribute: draft.fields[role],
    }));
    return attemptEach(
      table,
      rulings.filter(({ attribute }) => attribute),
    );
  }
</script>

<CorrectionDialog {result} {draft} {submit} {onclose}>
  {#each sides as used (used.role)}
    <AttributeRuling label="{used.who.name} uses" {used} bind:value={draft.fields[used.role]} />
  {/each}
  <p class="muted">The same dice are read again. Nothing is rolled.</p>
</CorrectionDialog>
