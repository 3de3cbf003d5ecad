<!-- Which of a seat's characters would interrupt. -->
<script lang="ts">
  import { known } from '@riposte/engine';
  import { rankOf, type Character } from '@riposte/engine/systems/contests';
  import { Chip, digitKey, Name } from '$lib';
  import { useContests } from '../table.ts';

  interface Props {
    able: Character[];
    claimant?: string;
    hasKeys: boolean;
    onpick(character: string): void;
  }
  let { able, claimant, hasKeys, onpick }: Props = $props();
  const table = useContests();
  const contest = $derived(known(table.play.fight));
</script>

<div class="tiles" role="radiogroup" aria-label="Who would interrupt">
  {#each able as { id, name }, index (id)}
    <Chip
      type="radio"
      name="claimant"
      hint="rank {rankOf(contest, id)}"
      key={hasKeys ? digitKey(index) : undefined}
      checked={id === claimant}
      onchange={() => onpick(id)}
    >
      <Name {name} />
    </Chip>
  {/each}
</div>

<style>
  .tiles {
    --tile: 3.9rem;
    gap: 0.25rem;
  }
  .tiles > :global(.chip) {
    padding-inline: 0.15rem;
    font-size: 0.85rem;
  }
  .tiles > :global(.chip:has(:checked)) {
    --muted: var(--text);
    background: var(--control-hover);
    box-shadow: inset 0 0 0 2px var(--decision);
    color: var(--text);
  }
</style>
