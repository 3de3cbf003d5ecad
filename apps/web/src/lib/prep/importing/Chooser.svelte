<script lang="ts">
  import { resolve } from '$app/paths';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { chosenFrom, type Chosen } from './files.ts';

  let { onchoose }: { onchoose(chosen: Chosen[]): void } = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.length) onchoose(chosenFrom(input.files));
    // So that the same files can be chosen again.
    input.value = '';
  }
</script>

<div class="chooser stack tight centred">
  <span class="accent"><BookOpen size={32} strokeWidth={1.5} /></span>
  <p class="told">Drop in your notes and play</p>
  <p class="small muted">
    Markdown files, a folder or a zip, from Obsidian, Notion or any editor. Players read only what
    is quoted, and you see that first.
  </p>
  <div class="split">
    <label class="chip"><input type="file" multiple {onchange} />Choose files</label>
    <label class="chip"><input type="file" webkitdirectory {onchange} />Choose a folder</label>
  </div>
  <a
    class="button small muted"
    href={resolve('/help/[page]', { page: 'adventures' })}
    target="_blank"
  >
    How to write an adventure
  </a>
</div>

<style>
  .chooser {
    padding: 1rem 0.75rem 0.25rem;
    border: 1px dashed var(--muted);
    border-radius: var(--radius);
  }
  .told {
    font-size: 1.25rem;
  }
  .split {
    width: 100%;
    margin-top: 0.25rem;
  }
  .chip {
    padding-inline: 0.3rem;
    font-size: 0.85rem;
    font-weight: 600;
  }
  a.button {
    background: none;
    color: var(--muted);
    font-size: 0.82rem;
    font-weight: 400;
    text-decoration: underline;
  }
</style>
