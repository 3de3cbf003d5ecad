<script lang="ts">
  import type { Weapon } from '@riposte/engine/systems/contests';
  import { keepDraft } from '$lib';
  import Takers from '$lib/belongings/Takers.svelte';
  import { useContests } from '../table.ts';

  let { character, weapon, onclose }: { character: string; weapon: Weapon; onclose(): void } =
    $props();
  const table = useContests();
  const draft = keepDraft('lootWeapon', () => ({}));
  const give = (to: string) =>
    table.attempt({ type: 'lootWeapon', character, weapon: weapon.id, to });
</script>

<Takers title="Give {weapon.name}" giver={character} {draft} {give} {onclose} />
