<!-- The narrator's buttons under whatever is in the spotlight. -->
<script lang="ts">
  import { speakingAt } from '$lib/story/speaking.svelte.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Button from '$lib/ui/Button.svelte';

  const table = useTable();
  const speaking = $derived(speakingAt(table));
  const shown = $derived(table.campaign.spotlight);
  const as = $derived.by(() => {
    if (shown?.kind !== 'person') return '';
    const here = [...table.cast, ...table.campaign.neutrals];
    return (here.find(({ id }) => id === shown.character) ?? shown).id;
  });
  const isSpeaking = $derived(speaking.speaker?.id === as);

  function speak() {
    table.tab = 'table';
    speaking.speakAs(isSpeaking ? undefined : as);
  }

  async function takeDown(shown: string) {
    const [wasSpeaking, { voice }] = [isSpeaking, speaking];
    if ((await table.send({ type: 'clearSpotlight', shown })) && wasSpeaking)
      voice.value = { ...voice.value, as: undefined };
  }
</script>

{#if shown}
  <div class="row">
    {#if as}
      <Button class="small" aria-pressed={isSpeaking} primary={isSpeaking} onclick={speak}>
        Speak as them
      </Button>
    {/if}
    <Button class="small" onclick={() => takeDown(shown.id)}>Take down</Button>
  </div>
{/if}

<style>
  div {
    position: relative;
  }
</style>
