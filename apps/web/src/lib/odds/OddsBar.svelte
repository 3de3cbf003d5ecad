<!-- The chances of a roll's outcomes as one bar. Words beside it give the figures. -->
<script lang="ts">
  let { shares }: { shares: [tone: string, chance: number][] } = $props();
</script>

<div aria-hidden="true">
  {#each shares as [tone, chance] (tone)}<i
      style:background="var(--{tone})"
      style:flex-grow={chance}
    ></i>{/each}
</div>

<style>
  div {
    display: flex;
    height: 0.35rem;
    overflow: hidden;
    border-radius: 1rem;
  }
  i {
    transition: flex-grow 200ms;
  }
</style>
