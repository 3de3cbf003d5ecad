<!-- A name, the system's ways to make a character, and tiles that each make one in a tap. -->
<script lang="ts" module>
  import type { Someone } from '$lib/faces/Face.svelte';

  type Tile = Pick<Someone, 'face'> & { title: string; knack: string };
</script>

<script lang="ts" generics="Id extends string, Sheet extends Tile">
  import type { Command, Role, Shapes } from '@riposte/engine';
  import type { Snippet } from 'svelte';
  import Face from '$lib/faces/Face.svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import { tableOf } from '../table/live-table.svelte.ts';

  interface Props {
    sheets: Record<Id, Sheet>;
    name: string;
    /** Their side, in a system that lets the narrator choose it. */
    role?: Role;
    ondone?(): void;
    /** A tile's last lines. */
    details: Snippet<[Sheet]>;
    children: Snippet;
  }
  let { sheets, name = $bindable(), role, ondone, details, children }: Props = $props();
  const table = tableOf<Shapes, Command>()();
  // A builder may have taken the name over and made the character.
  const draft = keepDraft('readyMade', () => ({ name: table.suggestedName }));
  if (table.cast.some(({ name }) => name === draft.fields.name.trim())) void draft.discard();
  $effect.pre(() => void (name = draft.fields.name));
  let isTaking = $state(false);

  async function take(id: Id) {
    const done = ondone;
    isTaking = true;
    const command = {
      type: 'takeReadyMade',
      name: name.trim() || sheets[id].title,
      role,
      readyMade: id,
    };
    const isTaken = await table.send(command);
    isTaking = false;
    if (!isTaken) return;
    done?.();
    await draft.discard();
  }
</script>

<div class="start">
  <TextField label="Character's name" bind:value={draft.fields.name} />
  {@render children()}
</div>
<p class="eyebrow">Or take one, ready to play</p>
<div class="tiles settling">
  {#each Object.keys(sheets) as Id[] as id (id)}
    {const { title, knack, face } = $derived(sheets[id])}
    <button disabled={isTaking} onclick={() => take(id)}>
      <span class="one-line">
        <Face who={{ name: title, role: role ?? 'player', face }} size={3.25} />
        <span class="lines">
          <strong class="told">{title}</strong>
          <span class="small">{knack}</span>
        </span>
      </span>
      <span class="stack tight small muted">{@render details(sheets[id])}</span>
    </button>
  {/each}
</div>

<style>
  .start {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: end;
  }
  .start > :global(*) {
    flex: 1 1 auto;
  }
  .start > :global(.field) {
    flex: 9 1 10rem;
  }
  .tiles {
    --tile: 17rem;
    gap: 0.5rem;
  }
  .tiles > button {
    display: grid;
    gap: 0.45rem;
    place-content: start stretch;
    padding: 0.7rem 0.8rem;
    border: 1px solid var(--control);
    background: var(--card);
    font-weight: 400;
    text-align: start;
  }
  .tiles > button:hover {
    border-color: var(--decision);
  }
  .muted :global(strong:not(.accent)) {
    color: var(--text);
  }
  .told {
    font-size: 1.2rem;
    font-weight: 600;
  }
</style>
