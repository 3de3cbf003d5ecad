<script lang="ts">
  import { Opener } from '$lib';
  import CheckDialog from './CheckDialog.svelte';

  let props: { class?: string } = $props();
</script>

<Opener class={props.class} key="c" opens={CheckDialog}>Call for a roll</Opener>
