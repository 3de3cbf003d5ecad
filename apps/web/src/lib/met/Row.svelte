<!-- One entry in a list. It opens the whole of it. -->
<script lang="ts">
  import { capitalised, namesOf, type Met } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { isolated, joined } from '$lib/ui/text.ts';
  import { allegiancesOf, isUnshown } from './entries.ts';
  import Likeness from './Likeness.svelte';

  /** A `remark` replaces the word for what it is. */
  let { entry, remark }: { entry: Met; remark?: string } = $props();
  const table = useTable();
  const { id, kind, name, about, secret, standing } = $derived(entry);
  const word = $derived(isUnshown(table, entry) ? 'hidden' : (standing ?? kind));
  const ties = $derived(
    joined([...namesOf(allegiancesOf(table, entry)), secret && 'A secret is out']),
  );
</script>

<button class="entry" aria-haspopup="dialog" onclick={() => (table.looking = id)}>
  <Likeness {entry} size={2.75} />
  <span class="lines grow">
    <span class="spread">
      <bdi>{name}</bdi>
      <span class={['word small', word]}>{remark ?? capitalised(word)}</span>
    </span>
    {#if about}<span class="clamped small muted" dir="auto">
        {about.replace(/[*_#>`]/g, '')}
      </span>{/if}
    {#if ties}<span class="clipped small accent">{isolated(ties)}</span>{/if}
  </span>
</button>

<style>
  button {
    gap: 0.65rem;
    padding-block: 0.45rem;
  }
  .lines {
    gap: 0.1rem;
  }
  .word {
    flex: none;
    color: var(--muted);
  }
  .foe,
  .hostile {
    color: var(--foe);
  }
  .ally,
  .allied,
  .friendly,
  .hidden {
    color: var(--friend);
  }
</style>
