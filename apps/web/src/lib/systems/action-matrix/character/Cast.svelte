<script lang="ts">
  import { ROLES } from '@riposte/engine/systems/action-matrix';
  import Opener from '$lib/ui/Opener.svelte';
  import AwardDialog from './AwardDialog.svelte';
  import CallDialog from '../checks/CallDialog.svelte';
  import QuickNpcDialog from './QuickNpcDialog.svelte';
  import RosterRow from './RosterRow.svelte';
  import Sheet from './Sheet.svelte';
  import { everyone, useMatrix } from '../table.ts';

  const table = useMatrix();
  const TITLES = { player: 'Players', ally: 'Allies', foe: 'Foes' };

  const own = $derived(table.ownCharacters);
  /** A player's only sheet is always open, with its grid at the top of the screen. */
  const only = $derived(own.length === 1 ? own[0] : undefined);
  const others = $derived(
    [...new Set([...own, ...everyone(table)])].filter((sheet) => sheet !== only),
  );
  const rolling = $derived(table.draft?.character);
  /** Null once every sheet has been closed by hand. */
  let chosen = $state<string | null>();
  const opened = $derived(chosen === undefined ? own[0]?.id : chosen);
  $effect(() => {
    if (rolling && rolling !== only?.id) chosen = rolling;
  });
</script>

{#if only}<Sheet character={only} />{/if}

{#if table.isNarrator}
  <div class="tiles">
    <Opener>
      Add quick NPCs
      {#snippet dialog(onclose)}<QuickNpcDialog {onclose} />{/snippet}
    </Opener>
    <Opener>
      Award stars
      {#snippet dialog(onclose)}<AwardDialog {onclose} />{/snippet}
    </Opener>
    {#if table.play.fight}<Opener>
        Call for a roll{#snippet dialog(onclose)}<CallDialog {onclose} />{/snippet}
      </Opener>
    {:else}<button title="Wounds can be treated again" onclick={() => table.send({ type: 'rest' })}>
        Rest
      </button>{/if}
  </div>
{/if}

{#each ROLES as role (role)}
  {const group = $derived(others.filter((sheet) => sheet.role === role))}
  {#if group.length}
    <div class="stack tight">
      <h2 class="eyebrow">{TITLES[role]}</h2>
      {#each group as character (character.id)}
        {const isOpen = $derived(opened === character.id)}
        <button
          class="member"
          aria-expanded={isOpen}
          onclick={() => (chosen = isOpen ? null : character.id)}
        >
          <RosterRow {character} />
        </button>
        {#if isOpen}<Sheet {character} />{/if}
      {/each}
    </div>
  {/if}
{/each}

<style>
  .tiles {
    grid-template-columns: 1.3fr 1fr 1fr;
  }
  .tiles > :global(button) {
    padding-inline: 0.3rem;
    font-size: 0.85rem;
  }
  .member {
    padding: 0.5rem 0.6rem;
    background: var(--card);
  }
  .member:hover,
  .member[aria-expanded='true'] {
    background: var(--control);
  }
</style>
