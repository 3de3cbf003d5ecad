<script lang="ts">
  import type { MatrixCommand } from '@riposte/engine/systems/action-matrix';
  import StartFightDialog from '$lib/fight/StartFightDialog.svelte';
  import { standing, useMatrix } from '../table.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useMatrix();
  const opening = (characters: string[]): MatrixCommand => ({ type: 'startFight', characters });
</script>

<StartFightDialog title="Start a fight" candidates={standing(table)} {opening} {onclose}>
  <p class="muted">Each player acts once a round, in any order, and then you do.</p>
</StartFightDialog>
