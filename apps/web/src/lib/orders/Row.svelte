<!-- One thing that a character does in their player's absence. -->
<script lang="ts">
  import { isolated } from '$lib/ui/text.ts';

  let { label, value }: { label: string; value: string } = $props();
</script>

<div class="spread">
  <dt>{label}</dt>
  <dd>{isolated(value)}</dd>
</div>

<style>
  dt {
    flex: none;
  }
  dd {
    font-weight: 600;
    text-align: end;
  }
</style>
