<!-- The attribute that some dice are read with. `value` stays empty unless they are to be read again. -->
<script lang="ts">
  import type { Attribute, Side } from '@riposte/engine/systems/contests';
  import { attributeName } from '@riposte/engine/systems/contests';
  import { Choice, Switch } from '$lib';
  import { attributeOptions, useContests } from '../table.ts';

  type Used = Pick<Side, 'who' | 'attribute'> & { score?: number };
  let {
    label,
    used,
    value = $bindable(),
  }: { label: string; used: Used; value?: Attribute } = $props();
  const table = useContests();

  const { who, attribute, score } = $derived(used);
  const now = $derived(table.play.characters[who.id]?.attributes[attribute]);
  const shown = $derived(value ?? attribute);
</script>

<Choice
  {label}
  options={attributeOptions(table)}
  bind:value={() => shown, (to) => (value = to === attribute ? undefined : to)}
/>
{#if shown === attribute && score && now && score !== now}
  <Switch
    label="Use {attributeName(table.setup, attribute)} {now}"
    hint="It was {score} when the dice were read."
    bind:on={() => Boolean(value), (on) => (value = on ? attribute : undefined)}
  />
{/if}
