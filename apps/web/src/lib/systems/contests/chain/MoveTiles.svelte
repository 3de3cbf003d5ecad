<!-- Moves at one tap each, and a line for saying one in your own words. -->
<script lang="ts">
  import { attributeName, ATTRIBUTES, interruptChance } from '@riposte/engine/systems/contests';
  import type { Character, Move } from '@riposte/engine/systems/contests';
  import type { Snippet } from 'svelte';
  import { Button, digitKey, percent, Restored } from '$lib';
  import type { Draft } from '$lib/forms/draft.svelte.ts';
  import { useContests } from '../table.ts';
  import { optionFor, type MoveOption } from './moves.ts';

  interface Props {
    actor: Character;
    options: MoveOption[];
    isClaim: boolean;
    draft: Draft<{ words: string }>;
    onpick(option: MoveOption): void;
    /** Further tiles. */
    children?: Snippet;
    /** Stands beside the words. */
    beside?: Snippet;
  }
  let { actor, options, isClaim, draft, onpick, children, beside }: Props = $props();
  const table = useContests();

  const wins = (move: Move) => `wins ${percent(interruptChance(table.view, actor.id, move))}`;
  const canImprovise = $derived(options.some(({ move }) => move.kind === 'own'));
</script>

{#key canImprovise}
  <div class="tiles settling">
    {#each options as option, index (option.key)}
      <Button hint={option.hint} key={digitKey(index)} onclick={() => onpick(option)}>
        {option.label}
        {#if isClaim}<small style:order="1">{wins(option.move)}</small>{/if}
      </Button>
    {/each}
    {@render children?.()}
  </div>
{/key}
<!-- Words that fit no tile need only say what they roll. -->
{#if draft.fields.words && !canImprovise}
  <div class="tiles own" role="group" aria-label="Improvise">
    {#each ATTRIBUTES as attribute (attribute)}
      {const move = $derived({ kind: 'own', attribute } as const)}
      <Button
        hint={isClaim ? wins(move) : `d6+${actor.attributes[attribute]}`}
        onclick={() => onpick(optionFor(table.setup, actor, move))}
      >
        {attributeName(table.setup, attribute)}
      </Button>
    {/each}
  </div>
{/if}
<Restored {draft} />
<div class="one-line">
  <input
    dir="auto"
    aria-label="In your own words"
    placeholder="Say it your way, then tap"
    autocomplete="off"
    enterkeyhint="done"
    bind:value={draft.fields.words}
    onkeydown={({ key, isComposing, currentTarget }) =>
      key === 'Enter' && !isComposing && currentTarget.closest<HTMLElement>('[tabindex]')?.focus()}
  />
  {@render beside?.()}
</div>

<style>
  .tiles {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    grid-auto-rows: minmax(3rem, auto);
  }
  .tiles > :global(button) {
    overflow-wrap: anywhere;
  }
  .own {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .own > :global(button) {
    padding-inline: 0;
    box-shadow: inset 0 0 0 1px var(--decision);
  }
</style>
