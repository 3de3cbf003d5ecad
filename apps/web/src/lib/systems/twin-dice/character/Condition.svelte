<!-- One of a character's dice as it stands, and how near it is to its end. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { HARM_WORDS, liveFaces, TRAITS } from '@riposte/engine/systems/twin-dice';
  import type { Character, Kind } from '@riposte/engine/systems/twin-dice';
  import { counted, Term } from '$lib';
  import { RULES } from '../glossary.ts';
  import Strip from './Strip.svelte';
  import { rowsOf, useTwinDice } from '../table.ts';

  interface Props {
    character: Character;
    kind: Kind;
    marked?: number[];
    /** Says whose die it is, where that is not plain. */
    named?: boolean;
  }
  let { character, kind, marked, named = false }: Props = $props();
  const table = useTwinDice();

  const sides = $derived(character.dice[kind]);
  const rows = $derived(rowsOf(table, character));
  const left = $derived(rows && liveFaces(character, kind, rows).length);
</script>

<div class="stack tight">
  <p class="spread small">
    <span class="muted">
      {#if named}<bdi>{character.name}</bdi> ·{/if}
      <Term rule={RULES[kind]}>
        {capitalised(character.shown ? kind : table.say(TRAITS[kind][sides]))} d{sides}
      </Term>
    </span>
    {#if left !== null && !character.fate && !character.harmLimit}
      <span class={left <= 2 ? 'bad' : 'muted'}>
        {counted(left, 'face')} from {table.say(HARM_WORDS[kind].end)}
      </span>
    {/if}
  </p>
  <Strip
    {sides}
    scratched={character.scratched[kind]}
    rows={(rows ?? character.shown)?.[kind] ?? []}
    {marked}
  />
</div>
