<!-- Who takes part in a fight. It keeps those left out, so that anyone who arrives meanwhile is in. -->
<script lang="ts" module>
  export const allBut = (everyone: readonly { id: string }[], ids: string[]) =>
    everyone.map(({ id }) => id).filter((id) => !ids.includes(id));
</script>

<script lang="ts">
  import type { CastMember } from '@riposte/engine';
  import { namedOptions } from '$lib/forms/option.ts';
  import Toggles from '$lib/forms/Toggles.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    candidates: CastMember[];
    leftOut: string[];
    /** A button that adds more. */
    children: Snippet;
  }
  let { candidates, leftOut = $bindable(), children }: Props = $props();
</script>

<Toggles
  label="Who fights"
  options={namedOptions(candidates)}
  bind:values={() => allBut(candidates, leftOut), (ids) => (leftOut = allBut(candidates, ids))}
/>
<div class="split">
  <button type="button" onclick={() => (leftOut = leftOut.length ? [] : allBut(candidates, []))}>
    {leftOut.length ? 'Everyone' : 'Nobody'}
  </button>
  {@render children()}
</div>
