<!-- The dock, for someone who is choosing a spell and then its target. -->
<script lang="ts">
  import { known } from '@riposte/engine';
  import { deedChance, hindranceTo, immunityOf, spellDeed } from '@riposte/engine/systems/contests';
  import { isPresent, spellsOf, topLink, type Spell } from '@riposte/engine/systems/contests';
  import { Button, digitKey, percent, Question } from '$lib';
  import Aiming from '../chain/Aiming.svelte';
  import type { Picking } from '../chain/moves.ts';
  import { useContests } from '../table.ts';
  import { doingOf } from './facts.ts';

  let { actor, isClaim, onpick, onback }: Picking = $props();
  const table = useContests();
  const contest = $derived(known(table.play.fight));
  const contested = $derived(isClaim ? topLink(contest) : undefined);

  function optionFor(spell: Spell) {
    const deed = spellDeed(spell, contested);
    const rival = deed.aim === 'foe' && table.play.characters[contested?.actor.id ?? ''];
    const immunity = rival && immunityOf(table.play, rival, spell);
    const isWanted = table.cast.some(
      (one) => isPresent(contest, one.id) && !immunityOf(table.play, one, spell),
    );
    const hindrance =
      hindranceTo(table.play, actor, spell, contested) ?? (!isWanted && 'has nobody to work on');
    return {
      spell,
      deed,
      label: spell.name,
      aim: deed.aim,
      hint: table.say(`${doingOf(spell.effect, deed)} · costs\u00a0${deed.cost}\u00a0energy`),
      whyNot: hindrance ? table.say(hindrance) : immunity && `${rival.name} ${table.say(immunity)}`,
      needsTarget: !rival,
    };
  }
  const options = $derived(spellsOf(table.setup.spells, actor).map(optionFor));

  let chosen = $state<string>();
  const aiming = $derived(options.find(({ spell, whyNot }) => spell.id === chosen && !whyNot));
  const cast = ({ id }: Spell, target?: string) => onpick({ kind: 'spell', spell: id }, target);
</script>

{#if aiming}
  {const { spell } = $derived(aiming)}
  <Aiming
    {actor}
    {contest}
    option={aiming}
    mayTake={(one) => !immunityOf(table.play, one, spell)}
    mayBeNobody={false}
    onpick={(target) => cast(spell, target)}
    onback={() => (chosen = undefined)}
  />
{:else}
  <Question text={table.say('Which spell?')}>
    {contested ? 'Odds before bids' : 'Paid only if it works'}
  </Question>
  <div class="spells settling">
    {#each options as { spell, deed, hint, whyNot, needsTarget }, index (spell.id)}
      <Button
        key={digitKey(index)}
        disabled={Boolean(whyNot)}
        onclick={() => (needsTarget ? (chosen = spell.id) : cast(spell))}
      >
        <span class="lines grow"><bdi>{spell.name}</bdi><small>{whyNot || hint}</small></span>
        <span class="lines">
          <small>d{deed.die}+{actor.attributes[deed.attribute]}</small>
          {#if contested && !whyNot}
            <small>wins {percent(deedChance(table.play, actor.id, deed))}</small>
          {/if}
        </span>
      </Button>
    {/each}
  </div>
  <Button class="muted" key="escape" onclick={onback}>Back</Button>
{/if}

<style>
  .spells {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 0.3rem;
  }
  .spells > :global(button) {
    padding: 0.2rem 0.7rem;
  }
  .lines {
    flex: none;
    text-align: end;
  }
  .grow {
    flex: 1;
    text-align: start;
  }
  small {
    color: var(--muted);
    font-size: 0.72rem;
    font-weight: 400;
  }
</style>
