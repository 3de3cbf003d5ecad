<script lang="ts">
  import { listed, namesOf } from '@riposte/engine';
  import type { Character } from '@riposte/engine/systems/contests';
  import { Opener } from '$lib';
  import Row from '$lib/orders/Row.svelte';
  import { sheetsOf, useContests } from '../table.ts';
  import ChangeOrders from './ChangeOrders.svelte';
  import { DEFENCE_LABELS, ordersOf } from './orders.ts';

  let { character }: { character: Character } = $props();
  const table = useContests();
  const { defence, protect, most } = $derived(ordersOf(table, character.id));
</script>

<dl class="stack tight">
  <Row label="If attacked" value={DEFENCE_LABELS[defence]} />
  <Row label="Protect" value={listed(namesOf(sheetsOf(table.play, protect))) || 'Nobody'} />
  <Row label="Bid what it takes, up to" value={String(most)} />
</dl>
<Opener opens={ChangeOrders} props={{ character }}>Change orders</Opener>
