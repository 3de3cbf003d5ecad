<script lang="ts">
  import HiddenSwitch from '$lib/belongings/HiddenSwitch.svelte';
  import Takers from '$lib/belongings/Takers.svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  interface Props {
    scene: string;
    piece: string;
    title: string;
    onclose(): void;
  }
  let { scene, piece, title, onclose }: Props = $props();
  const table = useTable();
  const draft = keepDraft(
    () => `loot.${piece}`,
    () => ({ hidden: false }),
  );
  const give = (character: string) =>
    table.attempt({ type: 'handOutPiece', scene, piece, character, ...draft.fields });
</script>

<Takers title="Give {title}" {draft} {give} {onclose}>
  <HiddenSwitch bind:on={draft.fields.hidden} />
</Takers>
