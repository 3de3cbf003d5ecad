<script lang="ts">
  import type { Numbers } from '$lib/belongings/things.ts';
  import { Switch } from '$lib';
  import WeaponFields from '../character/WeaponFields.svelte';

  let { numbers = $bindable() }: { numbers: Numbers } = $props();

  const arm = (on: boolean) =>
    Object.assign(numbers, {
      die: on ? 6 : undefined,
      damage: on ? 4 : undefined,
      attributes: on ? ['brawn'] : undefined,
    });
</script>

<Switch label="It is a weapon" bind:on={() => numbers.damage !== undefined, arm} />
{#if numbers.damage !== undefined}<WeaponFields weapon={numbers} />{/if}
