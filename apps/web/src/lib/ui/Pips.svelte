<script lang="ts">
  let { value, of, label }: { value: number; of: number; label: string } = $props();
</script>

<span class="pips" role="img" aria-label="{value} {label}">
  {#each { length: Math.max(value, of) }, index (index)}<i class={{ full: index < value }}
    ></i>{/each}
</span>

<style>
  .pips {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  i {
    width: 0.53rem;
    height: 0.53rem;
    border: 1px solid var(--control-hover);
    border-radius: 50%;
    transition: background 300ms;
  }
  .full {
    border-color: var(--decision-text);
    background: var(--decision);
  }
</style>
