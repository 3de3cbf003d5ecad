<!-- For a form that adds foes. Send its command through `hiddenIf`. -->
<script lang="ts" module>
  import type { Command, SharedCommand } from '@riposte/engine';

  export const hiddenIf = <Adding extends Command>(
    hidden: boolean,
    adding: Adding,
  ): Adding | SharedCommand =>
    hidden ? { type: 'holdInReserve', adding: { ...(adding as Command) } } : adding;
</script>

<script lang="ts">
  import Switch from '$lib/forms/Switch.svelte';

  let { on = $bindable() }: { on: boolean } = $props();
</script>

<Switch
  label="Keep them hidden"
  hint="They wait under Prep, unseen, until you reveal them."
  bind:on
/>
