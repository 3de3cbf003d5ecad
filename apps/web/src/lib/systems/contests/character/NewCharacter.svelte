<script lang="ts">
  import { READY_MADE, type ReadyMadeId } from '@riposte/engine/systems/contests';
  import Opener from '$lib/ui/Opener.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import Builder from './Builder.svelte';
  import Scores from './Scores.svelte';
  import { useContests } from '../table.ts';

  let { ondone }: { ondone?(): void } = $props();
  const table = useContests();

  let name = $state(table.suggestedName);
  let isTaking = $state(false);
  const choices = Object.keys(READY_MADE) as ReadyMadeId[];
  const kitOf = (ids: string[]) =>
    table.setup.weapons.filter(({ id }) => ids.includes(id)).map((weapon) => weapon.name);

  async function take(readyMade: ReadyMadeId) {
    const done = ondone;
    isTaking = true;
    if (
      await table.send({
        type: 'takeReadyMade',
        name: name.trim() || READY_MADE[readyMade].title,
        readyMade,
      })
    )
      done?.();
    isTaking = false;
  }
</script>

<div class="start">
  <TextField label="Character's name" bind:value={name} />
  <Opener>
    Roll my own
    {#snippet dialog(onclose)}<Builder {name} {onclose} {ondone} />{/snippet}
  </Opener>
</div>
<p class="eyebrow">Or take one, ready to play</p>
<div class="tiles settling">
  {#each choices as id (id)}
    {const { title, knack, attributes, weapons, armour } = $derived(READY_MADE[id])}
    <button class="choice" disabled={isTaking} onclick={() => take(id)}>
      <span class="told">{title}</span>
      <span class="small">{knack}</span>
      <Scores {attributes} />
      <span class="small muted">
        {[...kitOf(weapons), armour ? `armour ${armour}` : 'no armour'].join(' · ')}
      </span>
    </button>
  {/each}
</div>

<style>
  .start {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
    align-items: end;
  }
  .tiles {
    --tile: 17rem;
    gap: 0.5rem;
  }
  .choice {
    display: grid;
    gap: 0.25rem;
    justify-content: stretch;
    padding: 0.7rem 0.8rem;
    border: 1px solid var(--control);
    background: var(--card);
    font-weight: 400;
    text-align: start;
  }
  .choice:hover {
    border-color: var(--decision);
  }
  .told {
    font-size: 1.2rem;
    font-weight: 600;
  }
</style>
