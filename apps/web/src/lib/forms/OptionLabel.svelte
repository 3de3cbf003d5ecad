<!-- The words on a chip, after whatever mark its value has. -->
<script lang="ts">
  import { hasOptionMark, optionMark, type Option } from './option.ts';

  let { value, label }: Option<unknown> = $props();
  const Mark = hasOptionMark() ? optionMark() : undefined;
</script>

<span>
  {#if Mark}<Mark {value} />{/if}<bdi>{label}</bdi>
</span>

<style>
  span {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }
</style>
