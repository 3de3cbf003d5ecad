<script lang="ts">
  import { known } from '@riposte/engine';
  import type { Character } from '@riposte/engine/systems/contests';
  import { keepDraft } from '$lib';
  import EditCharacterDialog from '$lib/cast/EditCharacterDialog.svelte';
  import ObstacleFields from './ObstacleFields.svelte';

  let { character, onclose }: { character: Character; onclose(): void } = $props();

  const draft = keepDraft(
    () => `edit.${character.id}`,
    () => {
      const { difficulty, ways } = known(character.obstacle);
      return { name: character.name, role: character.role, difficulty, ways };
    },
  );
  const toEdits = ({ name, difficulty, ways }: Partial<typeof draft.fields>) => ({
    name,
    obstacle: { difficulty, ways },
  });
</script>

<EditCharacterDialog
  {character}
  {draft}
  {toEdits}
  roles={[]}
  likeness={({ role }) => role}
  {onclose}
>
  <ObstacleFields bind:fields={draft.fields} />
</EditCharacterDialog>
