<script lang="ts">
  import { qualityName, SIZE, type MatrixPart } from '@riposte/engine/systems/action-matrix';
  import { untrack } from 'svelte';
  import { Choice, keepDraft, Opener, wordOptions } from '$lib';
  import ReadyMade from '$lib/cast/ReadyMade.svelte';
  import { useMatrix } from '../table.ts';

  let { ondone }: { ondone?(): void } = $props();
  const table = useMatrix();

  const ROLES = ['player', 'ally', 'foe'] as const;
  const draft = keepDraft('character', () => ({ role: 'player' as (typeof ROLES)[number] }));
  const { fields } = draft;
  // The form is gone by the time that the answer comes.
  const done = untrack(() => ondone);
  function finish() {
    void draft.discard();
    done?.();
  }
  const load = () => import('./Builder.svelte');
  const Start = ReadyMade<MatrixPart>;
</script>

{#if table.isNarrator}<Choice
    label="Side"
    options={wordOptions(ROLES)}
    bind:value={fields.role}
  />{/if}
<Start role={fields.role} ondone={finish}>
  {#snippet children(making)}
    <div class="split">
      <Opener {load} props={{ ...making, ...fields }}>Build my own</Opener>
      <Opener {load} props={{ ...making, ...fields, isSurprise: true }}>Surprise me</Opener>
    </div>
  {/snippet}
  {#snippet details({ actions: [action = 1], approaches: [approach = 1] })}
    {const best = $derived([action - 1, SIZE + approach - 1])}
    Best at {best.map((quality) => qualityName(table.setup, quality)).join(', ')}
  {/snippet}
</Start>
