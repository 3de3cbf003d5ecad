<!-- Skills and magic, as far as the table uses them. Gear is among the belongings. -->
<script lang="ts">
  import { capitalised, isGear } from '@riposte/engine';
  import { cellName, isCrafting, kitInPlay, PART_FOR } from '@riposte/engine/systems/action-matrix';
  import type { Character } from '@riposte/engine/systems/action-matrix';
  import { FormDialog, keepDraft, Lazy, Opener, TextField } from '$lib';
  import ItemRow from '$lib/cast/ItemRow.svelte';
  import CastButtons from '../spells/CastButtons.svelte';
  import { useMatrix } from '../table.ts';

  let { character }: { character: Character } = $props();
  const table = useMatrix();

  const isMine = $derived(table.mayActFor(character.id));
  const items = $derived(kitInPlay(table.setup, character).filter((item) => !isGear(item)));
  const kinds = $derived(
    (['skill', 'spell'] as const).filter((kind) => table.setup[PART_FOR[kind]]),
  );

  async function craft(effect: string) {
    const problem = await table.attempt({ type: 'craftSpell', character: character.id, effect });
    if (!problem) table.tab = 'table';
    return problem;
  }
  const load = () => import('./ItemDialog.svelte');
</script>

<ul class="stack tight" aria-label={table.say('Skills and spells')} hidden={!items.length}>
  {#each items as item (item.id)}
    {const { name, kind, die, text, cell } = $derived(item)}
    {const place = $derived(cell !== undefined && cellName(table.setup, cell))}
    {const facts = $derived([table.say(capitalised(kind)), place])}
    {#snippet edit(onclose: () => void)}<Lazy
        {load}
        props={{ character, kind, item, onclose }}
      />{/snippet}
    <ItemRow {name} {die} {text} {facts} edit={isMine ? edit : undefined}>
      {#if isMine && cell !== undefined}
        <CastButtons {character} spell={item} {cell} />
      {/if}
    </ItemRow>
  {/each}
</ul>

<div class="split screen-only" hidden={!isMine || !kinds.length}>
  {#each kinds as kind (kind)}
    <Opener {load} props={{ character, kind }}>Add {table.say(kind)}</Opener>
  {/each}
</div>
{#if isMine && table.setup.spellcrafting}
  <Opener class="screen-only" disabled={!!character.out || isCrafting(table.play, character.id)}>
    {table.say('Craft a spell')}
    {#snippet dialog(onclose)}
      {const draft = keepDraft(
        () => `craft.${character.id}`,
        () => ({ effect: '' }),
      )}
      {const submit = () => craft(draft.fields.effect)}
      <FormDialog
        title={table.say('Craft a spell')}
        action="Ask the narrator"
        {draft}
        {submit}
        {onclose}
      >
        <p class="muted">
          The narrator sets up to five steps, each a roll. A mixed result costs you a Detail, and a
          failure ends the attempt.
        </p>
        <TextField
          label="What it should do (or just say it)"
          focused
          bind:value={draft.fields.effect}
        />
      </FormDialog>
    {/snippet}
  </Opener>
{/if}
