<script lang="ts">
  import { CHECK_DICE, reasonFor, type Result } from '@riposte/engine/systems/contests';
  import Gavel from '$lib/ledger/Gavel.svelte';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Die from '$lib/ui/Die.svelte';
  import RereadDialog from './RereadDialog.svelte';
  import Reveal from '../chain/Reveal.svelte';

  let { result }: { result: Result } = $props();
  const VERDICTS = { gate: ['✕ cannot do it', '✓ can do it'], check: ['✕ fails', '✓ succeeds'] };
</script>

<article class={{ card: result.kind !== 'contest', void: result.void }}>
  {#if result.kind === 'check'}
    <Die
      sides={CHECK_DICE[result.difficulty]}
      face={result.face}
      tone={result.success ? 'success' : 'foe'}
      size={3}
    />
  {:else if result.kind === 'gate'}
    <Avatar name={result.who.name} foe={result.who.standing === 'foe'} size={3} />
  {/if}
  <div class="body">
    {#if result.about}<p class="told" dir="auto">{result.about}</p>{/if}
    {#if result.kind === 'contest'}
      <Reveal contest={result} compact />
    {:else}
      <p>
        <strong>
          <bdi>{result.who.name}</bdi>
          <span class={result.success ? 'good' : 'bad'}>
            {VERDICTS[result.kind][Number(result.success)]}
          </span>
        </strong>
      </p>
      <p class="small muted">
        {reasonFor(result)}{result.kind === 'check' && result.entered ? ' (entered)' : ''}
      </p>
    {/if}
  </div>
  {#if result.void}
    <span class="badge">Void</span>
  {:else}
    <Gavel label="Correct this result">
      {#snippet dialog(onclose)}<RereadDialog {result} {onclose} />{/snippet}
    </Gavel>
  {/if}
</article>

<style>
  article {
    display: flex;
    gap: 0.75rem;
    align-items: center;
  }
  .body {
    flex: 1;
  }
  .void .body {
    text-decoration: line-through;
  }
</style>
