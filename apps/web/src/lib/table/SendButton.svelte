<!-- A button that sends a command. Each system exports it as `Send`, typed for its own commands. -->
<script lang="ts" generics="Own extends Command">
  import type { Command, Shapes, SharedCommand } from '@riposte/engine';
  import Button, { type ButtonProps } from '$lib/ui/Button.svelte';
  import { tableOf } from './live-table.svelte.ts';

  let { command, ...button }: ButtonProps & { command: Own | SharedCommand } = $props();
  const table = tableOf<Shapes, Own>()();
</script>

<Button {...button} onclick={() => table.send(command)} />
