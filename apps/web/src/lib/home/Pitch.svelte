<script lang="ts">
  import { resolve } from '$app/paths';
  import { listedSystems } from '$lib/systems/registry.ts';

  const STEPS = [
    ['Start a table', 'Name your campaign and choose its rules. You are the narrator.'],
    ['Share one link', 'Friends scan the code, type a name and pick a character.'],
    [
      'Play',
      'Each phone asks one question at a time. Every move is saved as it is made, and secrets stay secret.',
    ],
  ];
</script>

<section class="stack">
  <h2>How it works</h2>
  <ol class="tiles">
    {#each STEPS as [title, text], index (title)}
      <li class="card stack tight">
        <h3><span>{index + 1}</span> {title}</h3>
        <p class="muted">{text}</p>
      </li>
    {/each}
  </ol>
</section>

<section class="stack">
  <h2>The rules it runs</h2>
  <ul class="tiles">
    {#each listedSystems as { id, name, pitch } (id)}
      <li class="card stack tight">
        <h3>{name}</h3>
        <p class="muted">{pitch}</p>
        <a href={resolve('/help/[page]', { page: id })}>The rules of {name}</a>
        <a href={resolve('/odds/[system]', { system: id })}>The odds in {name}</a>
      </li>
    {/each}
  </ul>
</section>

<style>
  .tiles {
    --tile: 15rem;
    gap: 0.75rem;
  }
  .card {
    padding: 1.1rem;
  }
  a {
    padding-block: 0.7rem;
    margin-bottom: -0.7rem;
    color: var(--decision-text);
  }
  h3 {
    font-size: 1.03rem;
  }
  span {
    margin-right: 0.3rem;
    color: var(--decision-text);
  }
</style>
