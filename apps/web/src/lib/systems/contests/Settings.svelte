<script lang="ts">
  import { askLevel, type AskLevel } from '@riposte/engine/systems/contests';
  import { Choice, Opener, type Option } from '$lib';
  import { useContests } from './table.ts';
  import WeaponList from './character/WeaponList.svelte';

  const table = useContests();

  const levels: Option<AskLevel>[] = $derived([
    { value: 'always', label: 'Always' },
    { value: 'rivals', label: 'When another party acts' },
    { value: 'party', label: 'When my party is targeted' },
    {
      value: 'self',
      label: table.isNarrator ? 'When one of mine is targeted' : 'When I am targeted',
    },
  ]);
  const TIMES = [0, 6, 12, 20, 30, 60].map((value) => ({
    value,
    label: value ? `${value} s` : 'Off',
  }));
</script>

<Choice
  label="Ask me whether to interrupt"
  options={levels}
  bind:value={
    () => askLevel(table.view, table.seat), (level) => table.send({ type: 'setAskLevel', level })
  }
/>
{#if table.isNarrator}
  <Choice
    label="Time to interrupt"
    options={TIMES}
    bind:value={
      () => table.setup.windowSeconds,
      (seconds) => table.send({ type: 'setWindowSeconds', seconds })
    }
  />
  <Opener opens={WeaponList}>{table.say('Weapons and spells')}</Opener>
{/if}
