<!-- Chooses who or what is in the spotlight. Anyone or anything that the table knows takes one tap. -->
<script lang="ts">
  import {
    folded,
    groupsOf,
    isPerson,
    known,
    neutralsIn,
    type Face as Look,
    type SharedCommand,
  } from '@riposte/engine';
  import { standInFace } from '@riposte/engine/emblems';
  import { Button, FormDialog, keepDraft, Opener, TextField } from '$lib';
  import Face from '$lib/faces/Face.svelte';
  import HandoutDialog from '$lib/prep/HandoutDialog.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  const LATEST_HANDOUTS = 4;
  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  $effect(() => table.open('journal'));

  const draft = keepDraft('spotlight', () => ({
    name: '',
    text: '',
    face: undefined as Look | undefined,
  }));
  const { fields } = draft;
  let isWriting = $state(false);
  const face = $derived(fields.face ?? standInFace({ name: fields.name }, table.view));
  /** The narrator's own people come first. */
  const cast = $derived(
    [
      ...neutralsIn(table.view),
      ...groupsOf(table.cast).map(({ members }) => known(members[0])),
    ].sort((one, other) => Number(table.runs(other.id)) - Number(table.runs(one.id))),
  );
  const handouts = $derived(table.campaign.handouts.slice(-LATEST_HANDOUTS).reverse());

  /** Someone new stays as a neutral. A name that the journal has is that person again. */
  async function submit() {
    const { name, text } = fields;
    const isThem = (one: { name: string }) => folded(one.name) === folded(name.trim());
    const met = table.cast.find(isThem) ?? table.campaign.met.filter(isPerson).find(isThem);
    if (!met) return table.attempt({ type: 'addPerson', name, about: text, face, spotlight: true });
    if (!(met.id in table.play.characters)) await table.send({ type: 'bringBack', entry: met.id });
    return table.attempt({ type: 'showPerson', character: met.id, ...(text && { text }) });
  }

  async function show(command: SharedCommand) {
    if (await table.send(command)) onclose();
  }
</script>

{#if isWriting}<HandoutDialog {onclose} />{:else}
  <FormDialog title="The spotlight" action="Show them" {draft} {submit} {onclose}>
    {#if cast.length}
      <div class="stack tight" role="group" aria-label="From the cast">
        <p class="eyebrow">From the cast</p>
        <div class="cast">
          {#each cast as who (who.id)}
            <Button
              class="two-line small"
              onclick={() => show({ type: 'showPerson', character: who.id })}
            >
              <Face {who} size={2.75} isPassive /><bdi class="clipped">{who.name}</bdi>
            </Button>
          {/each}
        </div>
      </div>
    {/if}
    <div class="stack tight" role="group" aria-label="Handouts">
      <p class="eyebrow">A handout</p>
      <div class="row">
        {#each handouts as { id, title } (id)}
          <Button class="small" onclick={() => show({ type: 'showHandout', handout: id })}>
            <bdi class="clipped">{title}</bdi>
          </Button>
        {/each}
        <Button class="small" aria-haspopup="dialog" onclick={() => (isWriting = true)}>
          A new one…
        </Button>
      </div>
    </div>
    <div class="stack tight">
      <p class="eyebrow">Someone new</p>
      <div class="newcomer one-line">
        <Opener
          class="quiet icon"
          aria-label="Choose their face"
          load={() => import('$lib/faces/FacePicker.svelte')}
          props={{
            who: { name: fields.name, face },
            onpick: (picked: Look) => (fields.face = picked),
          }}
        >
          <Face who={{ name: fields.name, face }} size={4} isPassive />
        </Opener>
        <div class="grow"><TextField label="Name" bind:value={fields.name} /></div>
      </div>
      <TextField label="A line about them (optional)" bind:value={fields.text} />
    </div>
  </FormDialog>
{/if}

<style>
  .cast {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.75rem, 1fr));
    gap: 0.35rem;
    max-height: 12.5rem;
    overflow-y: auto;
  }
  .cast > :global(button) {
    gap: 0.2rem;
    outline-offset: -2px;
  }
  .newcomer {
    align-items: end;
  }
</style>
