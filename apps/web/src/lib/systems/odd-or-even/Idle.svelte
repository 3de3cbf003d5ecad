<script lang="ts">
  import { isolated } from '$lib';
  import IdleHint from '$lib/dock/IdleHint.svelte';
  import { Send, useOddOrEven } from './table.ts';

  const table = useOddOrEven();
</script>

{#if table.isNarrator && table.cast.length}
  <div class="tiles">
    {#each table.cast as { id, name } (id)}
      <Send
        command={{ type: 'dare', character: id }}
        disabled={table.prompts.some((prompt) => prompt.character === id)}
      >
        Dare {isolated(name)}
      </Send>
    {/each}
  </div>
{:else}
  <IdleHint />
{/if}
