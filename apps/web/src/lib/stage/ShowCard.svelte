<!-- Something that the narrator shows: a title, with a picture and text. It is larger on the shared screen. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import Markdown from '$lib/ui/Markdown.svelte';
  import Picture from './Picture.svelte';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    kind: string;
    shown: { title: string; text?: string; picture?: string } | null;
  }
  let { kind, shown, children, ...card }: Props = $props();
</script>

<div {...card} class={['card stack', card.class]}>
  {#if shown}
    <div>
      <p class="eyebrow">{kind}</p>
      <h2 dir="auto">{shown.title}</h2>
    </div>
    {#if shown.picture}<Picture picture={shown.picture} alt={shown.title} />{/if}
    {#if shown.text}<Markdown text={shown.text} />{/if}
  {/if}
  {@render children?.()}
</div>

<style>
  :global(.on-show) .card {
    padding: 1.25rem;
    h2 {
      font-size: 2.4rem;
    }
    :global(.told) {
      font-size: 1.5rem;
    }
  }
</style>
