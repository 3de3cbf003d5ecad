<!-- What a search finds in one's own notes and prep. The view holds nobody else's. -->
<script lang="ts">
  import { documentsOf, listed, namesOf, phrases } from '@riposte/engine';
  import LongText from '$lib/forms/LongText.svelte';
  import LongList from '$lib/journal/LongList.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Section from '$lib/table/Section.svelte';
  import { matcherOf } from './matching.ts';

  let { words }: { words: string[] } = $props();
  const table = useTable();
  const matches = $derived(matcherOf(words));
  const { notes } = $derived(documentsOf(table.view, table.seat));
  const { scenes, reserves } = $derived(documentsOf(table.view, 'narrator'));
</script>

{#snippet found(where: string, items: { id: string; title: string; text: string }[])}
  {#if items.length}
    <div class="stack" role="group" aria-label="Found in {where}">
      <h2 class="eyebrow">In {where}</h2>
      <LongList items={items.toReversed()} more="More in {where}">
        {#snippet each({ title, text })}
          <article class="card stack tight">
            <h3 class="told" dir="auto">{title}</h3>
            {#if text && text !== title}<LongText {text} />{/if}
          </article>
        {/snippet}
      </LongList>
    </div>
  {/if}
{/snippet}

<Section name="notes">{@render found('your notes', notes.filter(matches))}</Section>
{#if table.isNarrator}
  <Section name="prep">
    {@render found('your prep', [
      ...reserves.filter(matches).map((held) => ({ ...held, text: listed(namesOf(held.sheets)) })),
      ...scenes
        .filter(matches)
        .map((one) => ({ ...one, text: phrases(one.text, one.notes).join('\n\n') })),
    ])}
  </Section>
{/if}

<style>
  h3 {
    font-weight: 600;
  }
</style>
