<script lang="ts">
  import { Opener } from '$lib';

  let props: { class?: string } = $props();
</script>

<Opener class={props.class} key="c" load={() => import('./CheckDialog.svelte')}>
  Call for a roll
</Opener>
