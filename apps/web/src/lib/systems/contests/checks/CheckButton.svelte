<script lang="ts">
  import Opener from '$lib/ui/Opener.svelte';
  import CheckDialog from './CheckDialog.svelte';

  let props: { class?: string } = $props();
</script>

<Opener class={props.class} data-key="c">
  Call for a roll
  {#snippet dialog(onclose)}<CheckDialog {onclose} />{/snippet}
</Opener>
