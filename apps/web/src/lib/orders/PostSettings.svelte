<script lang="ts">
  import { Choice, Switch } from '$lib';
  import { useTable } from '../table/live-table.svelte.ts';

  const table = useTable();
  const { post } = $derived(table.campaign);
  const TIMES = [
    { value: 4, label: '4 hours' },
    { value: 12, label: '12 hours' },
    { value: 24, label: 'A day' },
    { value: 48, label: '2 days' },
    { value: 168, label: 'A week' },
  ];
  const standIn = table.screens.loadOrders ? 'standing orders answer' : 'the autopilot answers';
  const setPost = (hours?: number) => table.send({ type: 'setPost', hours });
</script>

<Switch
  label="Play by post"
  hint="People move when they can, and {standIn} for them in between."
  bind:on={() => Boolean(post), (on) => setPost(on ? 24 : undefined)}
/>
{#if post}
  <Choice label="Time for a move" options={TIMES} bind:value={() => post.hours, setPost} />
{/if}
