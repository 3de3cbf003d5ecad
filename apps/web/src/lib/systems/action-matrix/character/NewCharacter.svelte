<script lang="ts">
  import { qualityName, READY_MADE, SIZE } from '@riposte/engine/systems/action-matrix';
  import { untrack } from 'svelte';
  import { Choice, keepDraft, Opener, wordOptions } from '$lib';
  import ReadyMade from '$lib/cast/ReadyMade.svelte';
  import { useMatrix } from '../table.ts';

  let { ondone }: { ondone?(): void } = $props();
  const table = useMatrix();

  const ROLES = ['player', 'ally', 'foe'] as const;
  const draft = keepDraft('character', () => ({
    name: table.suggestedName,
    role: 'player' as (typeof ROLES)[number],
  }));
  const { fields } = draft;
  // The form is gone by the time that the answer comes.
  const done = untrack(() => ondone);
  function finish() {
    void draft.discard();
    done?.();
  }
  const load = () => import('./Builder.svelte');
</script>

{#if table.isNarrator}<Choice
    label="Side"
    options={wordOptions(ROLES)}
    bind:value={fields.role}
  />{/if}
<ReadyMade sheets={READY_MADE} bind:name={fields.name} role={fields.role} ondone={finish}>
  <div class="split">
    <Opener {load} props={{ ...fields, ondone: finish }}>Build my own</Opener>
    <Opener {load} props={{ ...fields, ondone: finish, isSurprise: true }}>Surprise me</Opener>
  </div>
  {#snippet details({ deal: { actions, approaches } })}
    {const best = $derived([actions[0] ?? 0, SIZE + (approaches[0] ?? 0)])}
    Best at {best.map((quality) => qualityName(table.setup, quality)).join(', ')}
  {/snippet}
</ReadyMade>
