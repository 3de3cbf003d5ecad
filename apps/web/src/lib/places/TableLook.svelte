<!-- The narrator changes the look, for everyone at once. -->
<script lang="ts">
  import { useTable } from '../table/live-table.svelte.ts';
  import LookPicker from './LookPicker.svelte';

  const table = useTable();
</script>

<LookPicker
  bind:value={() => table.campaign.look, (look) => table.send({ type: 'setLook', look })}
/>
