<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { ATTRIBUTES, type Attributes } from '@riposte/engine/systems/contests';

  let { attributes }: { attributes: Attributes } = $props();
</script>

<span class="row small muted">
  {#each ATTRIBUTES as name (name)}<span>
      {capitalised(name)}
      <strong class={{ strong: attributes[name] > 4 }}>{attributes[name]}</strong>
    </span>{/each}
</span>

<style>
  .row {
    gap: 0 0.7rem;
  }
  strong {
    color: var(--text);
  }
  .strong {
    color: var(--decision-text);
  }
</style>
