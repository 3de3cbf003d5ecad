<script lang="ts">
  import type { Sheet } from '@riposte/engine/forecast';
  import type { Snippet } from 'svelte';
  import Face from '$lib/faces/Face.svelte';
  import type { Described } from './jobs.ts';

  let { group, action }: { group: Described; action?: Snippet<[Sheet]> } = $props();
</script>

<ul class="stack tight">
  {#each group.sheets as sheet, index (index)}
    <li class="spread">
      <Face who={{ role: 'foe', ...sheet }} />
      <p class="grow">
        <strong>{sheet.name}</strong><span class="small muted">{group.lines[index]}</span>
      </p>
      {@render action?.(sheet)}
    </li>
  {/each}
</ul>

<style>
  p {
    display: grid;
    line-height: 1.25;
  }
  li > :global(button) {
    flex: none;
  }
</style>
