<script lang="ts">
  import { ROLES } from '@riposte/engine/systems/twin-dice';
  import AddNpcs from './AddNpcs.svelte';
  import { ROLE_GROUPS } from '../glossary.ts';
  import RosterCard from './RosterCard.svelte';
  import Sheet from './Sheet.svelte';
  import { useTwinDice } from '../table.ts';

  const table = useTwinDice();
  const everyone = $derived(Object.values(table.play.characters));
  const own = $derived(table.ownCharacters.filter(({ fate }) => !fate));
  const fallen = $derived(
    everyone.flatMap(({ id, role, fate }) => (fate && role !== 'player' ? id : [])),
  );
</script>

{#each own as character (character.id)}
  <article class="card stack" aria-label="{character.name}'s sheet">
    <h2><bdi>{character.name}</bdi></h2>
    <Sheet {character} />
  </article>
{/each}

{#each ROLES as role (role)}
  {const members = $derived(everyone.filter((one) => one.role === role))}
  {#if members.length}
    <div class="stack tight">
      <h2 class="eyebrow">{ROLE_GROUPS[role]}</h2>
      {#each members as character (character.id)}<RosterCard {character} />{/each}
    </div>
  {/if}
{/each}

{#if table.isNarrator}<div class="stack tight">
    <AddNpcs />
    {#if fallen.length}
      <button
        class="quiet"
        onclick={() => table.send({ type: 'removeCharacters', characters: fallen })}
      >
        Clear away fallen NPCs
      </button>
    {/if}
  </div>{/if}
