<script lang="ts">
  import type { Character } from '@riposte/engine/systems/contests';
  import EditObstacle from '../obstacles/EditObstacle.svelte';
  import EditDialog from './EditDialog.svelte';

  let props: { character: Character; onclose(): void } = $props();
</script>

{#if props.character.obstacle}<EditObstacle {...props} />{:else}<EditDialog {...props} />{/if}
