<script lang="ts">
  import { standing, type TwinDiceCommand } from '@riposte/engine/systems/twin-dice';
  import { TextField } from '$lib';
  import StartFightDialog from '$lib/fight/StartFightDialog.svelte';
  import { useTwinDice } from '../table.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTwinDice();

  let title = $state(table.campaign.scene?.title ?? '');
  const opening = (characters: string[]): TwinDiceCommand => ({
    type: 'startCombat',
    characters,
    title,
  });
</script>

<StartFightDialog title="Start a combat" candidates={standing(table.play)} {opening} {onclose}>
  <TextField label="Title (optional)" placeholder="The fight" bind:value={title} />
</StartFightDialog>
