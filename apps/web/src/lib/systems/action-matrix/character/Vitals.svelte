<script lang="ts">
  import { counted } from '$lib/ui/text.ts';
  import { useMatrix } from '../table.ts';

  const table = useMatrix();
  const own = $derived(table.ownCharacters);
  const character = $derived(
    own.find(({ id }) => id === table.draft?.character) ??
      own.find(({ name }) => name === table.decision?.who) ??
      own[0],
  );
</script>

{#if character}
  {const { name, wounds, out, starPoints, gold } = $derived(character)}
  <div class="small muted" role="group" aria-label="{name}'s numbers">
    <p class="clipped">
      <bdi>{name}</bdi>{#if out || wounds.length}<span class="bad">
          &nbsp;· {out ? (out === 'down' ? out : 'out') : counted(wounds.length, 'wound')}
        </span>{/if}
    </p>
    <p>★ <strong>{starPoints}</strong> · gold <strong>{gold}</strong></p>
  </div>
{/if}

<style>
  div {
    flex: none;
    max-width: 7.5rem;
    text-align: end;
  }
  strong {
    color: var(--decision-text);
  }
</style>
