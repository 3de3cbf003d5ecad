<!-- Friends are round and foes square, so that colour is not the only sign. -->
<script lang="ts">
  let { name, foe = false, size = 2.25 }: { name: string; foe?: boolean; size?: number } = $props();

  const initial = $derived.by(() => {
    const word = name.replace(/^the\s+/i, '');
    // Firefox has had a segmenter only since 125.
    const [first] = Intl.Segmenter ? new Intl.Segmenter().segment(word) : [];
    const [letter = ''] = word;
    return (first?.segment ?? letter).toUpperCase() + (/ (\d{1,2})$/.exec(name)?.[1] ?? '');
  });
</script>

<span class={['avatar', { foe }]} style:--size="var(--avatar, {size}rem)" aria-hidden="true">
  {initial}
</span>

<style>
  .avatar {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: var(--friend-ground);
    color: var(--friend);
    font: 700 calc(var(--size) * 0.4) / 1 var(--sans);
    white-space: nowrap;
  }
  .foe {
    border-radius: 24%;
    background: var(--foe-ground);
    color: var(--foe);
  }
</style>
