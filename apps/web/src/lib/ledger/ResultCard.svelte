<!-- A result on the stage. A system adds its verdict and its dice. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Gavel from './Gavel.svelte';

  interface Props {
    result: { id: string; void?: boolean };
    label?: string;
    /** The gavel's label. */
    gavel: string;
    /** The colour of its outline, if it should stand out. */
    tone?: string;
    heading: Snippet;
    children?: Snippet;
  }
  let { result, label, gavel, tone, heading, children }: Props = $props();
</script>

<article
  class={['card stack', { outlined: tone, void: result.void }]}
  style:--tone={tone && `var(--${tone})`}
  aria-label={label}
>
  <div class="one-line">
    {@render heading()}
    {#if result.void}<span class="badge">Void</span>{/if}
    <Gavel result={result.id} label={gavel} />
  </div>
  {@render children?.()}
</article>

<style>
  article {
    gap: 0.55rem;
  }
  .void {
    filter: grayscale(1);
  }
  .void :global(:is(h2, strong)) {
    text-decoration: line-through;
  }
</style>
